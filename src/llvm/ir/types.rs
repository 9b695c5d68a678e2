//! Reading and making types.

use std::ffi::{CStr, CString};
use std::fmt;
use std::marker::PhantomData;

use super::{Context, Module, Value};
use crate::llvm::shim::sys::{self, LLVMTypeKind, LLVMTypeRef};
use crate::llvm::shim::{FromRaw, checked_calls, checked_lists, handle};

/// A type. LLVM interns types, so equal handles are equal types.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Type<'c>(LLVMTypeRef, PhantomData<&'c ()>);
handle!(Type, LLVMTypeRef);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
}

impl FloatKind {
    pub fn width(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
        }
    }

    /// The exponent bias, which is also the exponent of the largest finite number.
    pub fn bias(self) -> u32 {
        (1 << (self.width() - self.fraction_bits() - 2)) - 1
    }

    /// The bits of the significand that are stored.
    pub fn fraction_bits(self) -> u32 {
        match self {
            Self::Half => 10,
            Self::BFloat => 7,
            Self::Float => 23,
            Self::Double => 52,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TypeKind<'c> {
    Void,
    Int(u32),
    Float(FloatKind),
    /// A pointer, with its address space.
    Pointer(u32),
    Vector(Type<'c>, u32),
    Array(Type<'c>, u64),
    Struct,
    Function,
    /// `target("name", ...)`.
    Target,
    /// Labels, tokens, metadata, scalable vectors and the floats wider than 64 bits.
    Other,
}

impl<'c> Type<'c> {
    /// The widest integer that LLVM has.
    pub const MAX_WIDTH: u32 = 1 << 23;

    pub(in crate::llvm) fn context(self) -> Context<'c> {
        LLVMGetTypeContext(self)
    }

    pub fn kind(self) -> TypeKind<'c> {
        use LLVMTypeKind::*;
        let raw = self.0;
        // SAFETY: each arm reads the type as the class that LLVM has just named.
        unsafe {
            let element = || Self::from_raw(sys::LLVMGetElementType(raw));
            match self.raw_kind() {
                LLVMVoidTypeKind => TypeKind::Void,
                LLVMIntegerTypeKind => TypeKind::Int(self.number()),
                LLVMHalfTypeKind => TypeKind::Float(FloatKind::Half),
                LLVMBFloatTypeKind => TypeKind::Float(FloatKind::BFloat),
                LLVMFloatTypeKind => TypeKind::Float(FloatKind::Float),
                LLVMDoubleTypeKind => TypeKind::Float(FloatKind::Double),
                LLVMPointerTypeKind => TypeKind::Pointer(self.number()),
                LLVMVectorTypeKind => TypeKind::Vector(element(), sys::LLVMGetVectorSize(raw)),
                LLVMArrayTypeKind => TypeKind::Array(element(), sys::LLVMGetArrayLength2(raw)),
                LLVMStructTypeKind => TypeKind::Struct,
                LLVMFunctionTypeKind => TypeKind::Function,
                LLVMTargetExtTypeKind => TypeKind::Target,
                _ => TypeKind::Other,
            }
        }
    }

    pub fn is_void(self) -> bool {
        self.raw_kind() == LLVMTypeKind::LLVMVoidTypeKind
    }

    pub fn is_token(self) -> bool {
        self == self.token()
    }

    pub fn is_struct(self) -> bool {
        self.raw_kind() == LLVMTypeKind::LLVMStructTypeKind
    }

    pub(in crate::llvm) fn is_function(self) -> bool {
        self.raw_kind() == LLVMTypeKind::LLVMFunctionTypeKind
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self.kind(), TypeKind::Struct | TypeKind::Array(..))
    }

    fn is_vector(self) -> bool {
        self.raw_kind() == LLVMTypeKind::LLVMVectorTypeKind
    }

    pub fn is_pointer(self) -> bool {
        self.raw_kind() == LLVMTypeKind::LLVMPointerTypeKind
    }

    pub fn address_space(self) -> Option<u32> {
        self.is_pointer().then(|| self.number())
    }

    /// The lane count of a vector.
    pub fn lanes(self) -> Option<u32> {
        LLVMGetVectorSize(self)
    }

    /// A vector's element type, or any other type itself.
    pub fn scalar(self) -> Self {
        LLVMGetElementType(self).unwrap_or(self)
    }

    /// The width of an integer, or of each lane of an integer vector.
    pub fn int_width(self) -> Option<u32> {
        let scalar = self.scalar();
        (scalar.raw_kind() == LLVMTypeKind::LLVMIntegerTypeKind).then(|| scalar.number())
    }

    /// The format of a float, or of each lane of a float vector.
    pub fn float_kind(self) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self.scalar().kind() { Some(kind) } else { None }
    }

    /// Whether this is `i1` or a vector of it.
    pub fn is_bool(self) -> bool {
        self.int_width() == Some(1)
    }

    /// The number of a struct's fields, an array's elements or a vector's lanes.
    pub fn member_count(self) -> u64 {
        match self.kind() {
            TypeKind::Vector(_, lanes) => lanes.into(),
            TypeKind::Array(_, length) => length,
            TypeKind::Struct => LLVMCountStructElementTypes(self).into(),
            _ => 0,
        }
    }

    /// The type of a struct's field `index`, or of every element of an array or a vector.
    pub fn member(self, index: u64) -> Option<Self> {
        match self.kind() {
            TypeKind::Vector(element, _) | TypeKind::Array(element, _) => Some(element),
            _ => LLVMStructGetTypeAtIndex(self, u32::try_from(index).ok()?),
        }
    }

    pub fn members(self) -> impl Iterator<Item = Self> {
        (0..self.member_count()).filter_map(move |index| self.member(index))
    }

    /// The types of a struct's fields, or the one type of an array's elements or a vector's lanes.
    pub fn member_types(self) -> impl Iterator<Item = Self> {
        let count = if self.kind() == TypeKind::Struct { self.member_count() } else { 1 };
        (0..count).filter_map(move |index| self.member(index))
    }

    pub fn is_packed(self) -> bool {
        LLVMIsPackedStruct(self)
    }

    pub fn is_opaque_struct(self) -> bool {
        LLVMIsOpaqueStruct(self)
    }

    pub(in crate::llvm) fn is_literal_struct(self) -> bool {
        LLVMIsLiteralStruct(self)
    }

    pub fn is_sized(self) -> bool {
        LLVMTypeIsSized(self)
    }

    /// The number of a function type's parameters.
    pub(in crate::llvm) fn parameter_count(self) -> usize {
        LLVMCountParamTypes(self) as usize
    }

    /// The name of an identified struct or a target extension type.
    pub fn name(self) -> Option<&'c [u8]> {
        LLVMGetStructName(self).or_else(|| LLVMGetTargetExtTypeName(self)).map(CStr::to_bytes)
    }

    /// The type and integer parameters of a target extension type.
    pub fn target_parameters(self) -> (Vec<Self>, Vec<u32>) {
        (type_parameters(self).collect(), integer_parameters(self).collect())
    }
}

/// Constructors. A constructor that needs only a context takes it from `self`.
impl<'c> Type<'c> {
    pub fn void(self) -> Self {
        LLVMVoidTypeInContext(self.context())
    }

    pub fn token(self) -> Self {
        LLVMTokenTypeInContext(self.context())
    }

    pub fn int(self, width: u32) -> Self {
        LLVMIntTypeInContext(self.context(), width)
    }

    pub fn float(self, kind: FloatKind) -> Self {
        match kind {
            FloatKind::Half => LLVMHalfTypeInContext(self.context()),
            FloatKind::BFloat => LLVMBFloatTypeInContext(self.context()),
            FloatKind::Float => LLVMFloatTypeInContext(self.context()),
            FloatKind::Double => LLVMDoubleTypeInContext(self.context()),
        }
    }

    pub fn pointer(self, address_space: u32) -> Self {
        LLVMPointerTypeInContext(self.context(), address_space)
    }

    /// A literal struct, which equals every other literal struct with the same fields.
    pub fn structure(self, fields: &[Self], packed: bool) -> Self {
        LLVMStructTypeInContext(self.context(), fields, packed)
    }

    /// A new identified struct, which is distinct from every other struct. Without fields it is opaque.
    pub fn named_structure(self, name: &[u8], fields: Option<&[Self]>, packed: bool) -> Self {
        let name = CString::new(name).expect("a SPIR-V string holds no null");
        let ty = LLVMStructCreateNamed(self.context(), &name);
        if let Some(fields) = fields {
            LLVMStructSetBody(ty, fields, packed);
        }
        ty
    }

    /// The identified struct with this name, if the context has such a struct.
    pub fn named_type(self, name: &CStr) -> Option<Self> {
        LLVMGetTypeByName2(self.context(), name)
    }

    /// The target extension type `target("name", types..., integers...)`.
    pub fn target(self, name: &str, types: &[Self], integers: &[u32]) -> Self {
        let name = CString::new(name).expect("type names are ours");
        LLVMTargetExtTypeInContext(self.context(), &name, types, integers)
    }

    /// A vector of this type.
    pub fn vector(self, lanes: u32) -> Self {
        LLVMVectorType(self, lanes)
    }

    /// An array of this type.
    pub fn array(self, length: u64) -> Self {
        LLVMArrayType2(self, length)
    }

    /// The type of a function that returns this type.
    pub fn function(self, parameters: &[Self]) -> Self {
        LLVMFunctionType(self, parameters, false)
    }

    /// The type of a function that returns this type, and takes any arguments after `parameters`.
    pub fn variadic_function(self, parameters: &[Self]) -> Self {
        LLVMFunctionType(self, parameters, true)
    }

    /// The type of a function that takes these values and returns this type.
    pub fn function_of(self, arguments: &[Value<'c>]) -> Self {
        self.function(&Vec::from_iter(arguments.iter().map(|argument| argument.ty())))
    }

    /// `scalar`, in as many lanes as this type has.
    pub fn with_scalar(self, scalar: Self) -> Self {
        self.lanes().map_or(scalar, |lanes| scalar.vector(lanes))
    }

    /// Integers of `width` bits, in as many lanes as this type has.
    pub fn with_int_width(self, width: u32) -> Self {
        self.with_scalar(self.int(width))
    }
}

impl<'c> Module<'c> {
    /// The integer type of `width` bits, from which [`Type`]'s constructors reach every other type.
    pub fn int(self, width: u32) -> Type<'c> {
        LLVMIntTypeInContext(self.context(), width)
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) if self.is_struct() => write!(f, "%{}", String::from_utf8_lossy(name)),
            _ => f.write_str(&LLVMPrintTypeToString(*self)),
        }
    }
}

checked_calls! {
    fn LLVMGetTypeContext(ty: Type<'c>) -> Context<'c>;
    fn LLVMTypeIsSized(ty: Type) -> bool;
    fn LLVMPrintTypeToString(ty: Type) -> String;
    fn LLVMGetVectorSize(ty: Type) -> Option<u32>, if ty.is_vector();
    fn LLVMGetElementType(ty: Type<'c>) -> Option<Type<'c>>, if ty.is_vector();
    fn LLVMCountParamTypes(ty: Type) -> u32, assert ty.is_function();
    fn LLVMCountStructElementTypes(ty: Type) -> u32, if ty.is_struct();
    fn LLVMStructGetTypeAtIndex(ty: Type<'c>, index: u32) -> Option<Type<'c>>,
        if index < LLVMCountStructElementTypes(ty);
    fn LLVMIsPackedStruct(ty: Type) -> bool, if ty.is_struct();
    fn LLVMIsOpaqueStruct(ty: Type) -> bool, if ty.is_struct();
    fn LLVMIsLiteralStruct(ty: Type) -> bool, if ty.is_struct();
    fn LLVMGetStructName(ty: Type<'c>) -> Option<&'c CStr>, if ty.is_struct();
    fn LLVMGetTargetExtTypeName(ty: Type<'c>) -> Option<&'c CStr>, if ty.kind() == TypeKind::Target;
    fn LLVMGetTargetExtTypeNumTypeParams(ty: Type) -> u32, assert ty.kind() == TypeKind::Target;
    fn LLVMGetTargetExtTypeNumIntParams(ty: Type) -> u32, assert ty.kind() == TypeKind::Target;

    fn LLVMVoidTypeInContext(context: Context<'c>) -> Type<'c>;
    fn LLVMTokenTypeInContext(context: Context<'c>) -> Type<'c>;
    fn LLVMIntTypeInContext(context: Context<'c>, width: u32) -> Type<'c>, assert width > 0;
    fn LLVMHalfTypeInContext(context: Context<'c>) -> Type<'c>;
    fn LLVMBFloatTypeInContext(context: Context<'c>) -> Type<'c>;
    fn LLVMFloatTypeInContext(context: Context<'c>) -> Type<'c>;
    fn LLVMDoubleTypeInContext(context: Context<'c>) -> Type<'c>;
    fn LLVMPointerTypeInContext(context: Context<'c>, address_space: u32) -> Type<'c>;
    fn LLVMStructTypeInContext(context: Context<'c>, fields: &[Type<'c>], packed: bool) -> Type<'c>
        => (context, fields, fields.len(), packed);
    fn LLVMStructCreateNamed(context: Context<'c>, name: &CStr) -> Type<'c>;
    fn LLVMStructSetBody(ty: Type, fields: &[Type], packed: bool), assert ty.is_opaque_struct()
        => (ty, fields, fields.len(), packed);
    fn LLVMGetTypeByName2(context: Context<'c>, name: &CStr) -> Option<Type<'c>>;
    fn LLVMTargetExtTypeInContext(context: Context<'c>, name: &CStr, types: &[Type<'c>], integers: &[u32]) -> Type<'c>
        => (context, name, types, types.len(), integers.as_ptr().cast_mut(), integers.len());
    fn LLVMVectorType(element: Type<'c>, lanes: u32) -> Type<'c>, assert lanes > 0;
    fn LLVMArrayType2(element: Type<'c>, length: u64) -> Type<'c>;
    fn LLVMFunctionType(result: Type<'c>, parameters: &[Type<'c>], is_variadic: bool) -> Type<'c>
        => (result, parameters, parameters.len(), is_variadic);
}

checked_lists! {
    fn type_parameters(ty: Type<'c>)
        -> [Type<'c>; LLVMGetTargetExtTypeNumTypeParams(ty)] = LLVMGetTargetExtTypeTypeParam;
    fn integer_parameters(ty: Type<'c>) -> [u32; LLVMGetTargetExtTypeNumIntParams(ty)] = LLVMGetTargetExtTypeIntParam;
}
