//! LLVM types.

use std::ffi::{CStr, CString};
use std::fmt;
use std::marker::PhantomData;

use super::shim::take_message;
use super::{Value, sys::*};

/// A type. LLVM interns types, so equal handles are equal types.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Type<'c>(LLVMTypeRef, PhantomData<&'c ()>);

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

    /// The exponent of the largest finite number, which is also what is added to one that is stored.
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
    /// With its address space.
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

    pub(super) fn new(raw: LLVMTypeRef) -> Self {
        Self(raw, PhantomData)
    }

    pub(super) fn raw(self) -> LLVMTypeRef {
        self.0
    }

    pub(super) fn raw_slice(types: &[Self]) -> *mut LLVMTypeRef {
        types.as_ptr().cast_mut().cast()
    }

    pub(super) fn context(self) -> LLVMContextRef {
        unsafe { LLVMGetTypeContext(self.0) }
    }

    pub fn kind(self) -> TypeKind<'c> {
        use LLVMTypeKind::*;
        unsafe {
            match LLVMGetTypeKind(self.0) {
                LLVMVoidTypeKind => TypeKind::Void,
                LLVMIntegerTypeKind => TypeKind::Int(LLVMGetIntTypeWidth(self.0)),
                LLVMHalfTypeKind => TypeKind::Float(FloatKind::Half),
                LLVMBFloatTypeKind => TypeKind::Float(FloatKind::BFloat),
                LLVMFloatTypeKind => TypeKind::Float(FloatKind::Float),
                LLVMDoubleTypeKind => TypeKind::Float(FloatKind::Double),
                LLVMPointerTypeKind => TypeKind::Pointer(LLVMGetPointerAddressSpace(self.0)),
                LLVMVectorTypeKind => {
                    TypeKind::Vector(Self::new(LLVMGetElementType(self.0)), LLVMGetVectorSize(self.0))
                }
                LLVMArrayTypeKind => {
                    TypeKind::Array(Self::new(LLVMGetElementType(self.0)), LLVMGetArrayLength2(self.0))
                }
                LLVMStructTypeKind => TypeKind::Struct,
                LLVMFunctionTypeKind => TypeKind::Function,
                LLVMTargetExtTypeKind => TypeKind::Target,
                _ => TypeKind::Other,
            }
        }
    }

    pub fn is_void(self) -> bool {
        self.kind() == TypeKind::Void
    }

    pub fn is_token(self) -> bool {
        self == self.token()
    }

    pub fn token(self) -> Self {
        Self::new(unsafe { LLVMTokenTypeInContext(self.context()) })
    }

    pub fn is_struct(self) -> bool {
        self.kind() == TypeKind::Struct
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self.kind(), TypeKind::Struct | TypeKind::Array(..))
    }

    pub fn is_pointer(self) -> bool {
        unsafe { LLVMGetTypeKind(self.0) == LLVMTypeKind::LLVMPointerTypeKind }
    }

    pub fn address_space(self) -> Option<u32> {
        self.is_pointer().then(|| unsafe { LLVMGetPointerAddressSpace(self.0) })
    }

    /// The lane count of a vector.
    pub fn lanes(self) -> Option<u32> {
        if let TypeKind::Vector(_, lanes) = self.kind() { Some(lanes) } else { None }
    }

    /// A vector's element type, or any other type itself.
    pub fn scalar(self) -> Self {
        if let TypeKind::Vector(element, _) = self.kind() { element } else { self }
    }

    /// The width of an integer, or of each lane of an integer vector.
    pub fn int_width(self) -> Option<u32> {
        if let TypeKind::Int(width) = self.scalar().kind() { Some(width) } else { None }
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
            TypeKind::Struct => unsafe { LLVMCountStructElementTypes(self.0).into() },
            _ => 0,
        }
    }

    /// The type of a struct's field `index`, or of every element of an array or a vector.
    pub fn member(self, index: u64) -> Option<Self> {
        match self.kind() {
            TypeKind::Vector(element, _) | TypeKind::Array(element, _) => Some(element),
            _ if index < self.member_count() => {
                Some(Self::new(unsafe { LLVMStructGetTypeAtIndex(self.0, index as u32) }))
            }
            _ => None,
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
        self.kind() == TypeKind::Struct && unsafe { LLVMIsPackedStruct(self.0) != 0 }
    }

    pub fn is_opaque_struct(self) -> bool {
        self.kind() == TypeKind::Struct && unsafe { LLVMIsOpaqueStruct(self.0) != 0 }
    }

    pub fn is_sized(self) -> bool {
        unsafe { LLVMTypeIsSized(self.0) != 0 }
    }

    /// The name of an identified struct or a target extension type.
    pub fn name(self) -> Option<&'c [u8]> {
        let name = match self.kind() {
            TypeKind::Struct => unsafe { LLVMGetStructName(self.0) },
            TypeKind::Target => unsafe { LLVMGetTargetExtTypeName(self.0) },
            _ => return None,
        };
        (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.to_bytes())
    }

    /// The type and integer parameters of a target extension type.
    pub fn target_parameters(self) -> (Vec<Self>, Vec<u32>) {
        assert!(self.kind() == TypeKind::Target);
        unsafe {
            let types = 0..LLVMGetTargetExtTypeNumTypeParams(self.0);
            let integers = 0..LLVMGetTargetExtTypeNumIntParams(self.0);
            (
                types.map(|index| Self::new(LLVMGetTargetExtTypeTypeParam(self.0, index))).collect(),
                integers.map(|index| LLVMGetTargetExtTypeIntParam(self.0, index)).collect(),
            )
        }
    }
}

/// Constructors. Those that need only a context take it from `self`.
impl<'c> Type<'c> {
    pub fn void(self) -> Self {
        Self::new(unsafe { LLVMVoidTypeInContext(self.context()) })
    }

    pub fn int(self, width: u32) -> Self {
        assert!(width > 0);
        Self::new(unsafe { LLVMIntTypeInContext(self.context(), width) })
    }

    pub fn float(self, kind: FloatKind) -> Self {
        let constructor = match kind {
            FloatKind::Half => LLVMHalfTypeInContext,
            FloatKind::BFloat => LLVMBFloatTypeInContext,
            FloatKind::Float => LLVMFloatTypeInContext,
            FloatKind::Double => LLVMDoubleTypeInContext,
        };
        Self::new(unsafe { constructor(self.context()) })
    }

    pub fn pointer(self, address_space: u32) -> Self {
        Self::new(unsafe { LLVMPointerTypeInContext(self.context(), address_space) })
    }

    pub fn structure(self, fields: &[Self], packed: bool) -> Self {
        let count = fields.len() as u32;
        Self::new(unsafe { LLVMStructTypeInContext(self.context(), Self::raw_slice(fields), count, packed.into()) })
    }

    pub fn target(self, name: &str, types: &[Self], integers: &[u32]) -> Self {
        let name = CString::new(name).expect("type names are ours");
        Self::new(unsafe {
            LLVMTargetExtTypeInContext(
                self.context(),
                name.as_ptr(),
                Self::raw_slice(types),
                types.len() as u32,
                integers.as_ptr().cast_mut(),
                integers.len() as u32,
            )
        })
    }

    /// A vector of this type.
    pub fn vector(self, lanes: u32) -> Self {
        assert!(lanes > 0);
        Self::new(unsafe { LLVMVectorType(self.0, lanes) })
    }

    /// An array of this type.
    pub fn array(self, length: u64) -> Self {
        Self::new(unsafe { LLVMArrayType2(self.0, length) })
    }

    /// The type of a function that returns this type.
    pub fn function(self, parameters: &[Self]) -> Self {
        Self::new(unsafe { LLVMFunctionType(self.0, Self::raw_slice(parameters), parameters.len() as u32, 0) })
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

/// Constants of this type. A number is repeated in each lane of a vector.
impl<'c> Type<'c> {
    pub fn zero(self) -> Value<'c> {
        Value::new(unsafe { LLVMConstNull(self.0) })
    }

    /// The struct with this name, if the context has one.
    pub fn named_type(self, name: &CStr) -> Option<Self> {
        let raw = unsafe { LLVMGetTypeByName2(self.context(), name.as_ptr()) };
        (!raw.is_null()).then(|| Self::new(raw))
    }

    pub fn poison(self) -> Value<'c> {
        Value::new(unsafe { LLVMGetPoison(self.0) })
    }

    pub fn all_ones(self) -> Value<'c> {
        assert!(self.int_width().is_some());
        Value::new(unsafe { LLVMConstAllOnes(self.0) })
    }

    /// An integer, cut to the type's width.
    pub fn constant(self, value: u64) -> Value<'c> {
        self.wide_constant(&[value])
    }

    /// An integer from its 64-bit words, lowest first.
    pub fn wide_constant(self, words: &[u64]) -> Value<'c> {
        assert!(self.int_width().is_some() && !words.is_empty());
        self.splat(unsafe { LLVMConstIntOfArbitraryPrecision(self.scalar().0, words.len() as u32, words.as_ptr()) })
    }

    /// An integer whose lowest `count` bits are ones.
    pub fn low_bits(self, count: u32) -> Value<'c> {
        let word = |index: u32| u64::MAX.checked_shr(64u32.saturating_sub(count - index * 64)).unwrap_or(0);
        self.wide_constant(&Vec::from_iter((0..=count / 64).map(word)))
    }

    pub fn float_constant(self, value: f64) -> Value<'c> {
        assert!(self.float_kind().is_some());
        self.splat(unsafe { LLVMConstReal(self.scalar().0, value) })
    }

    fn splat(self, scalar: LLVMValueRef) -> Value<'c> {
        let scalar = Value::new(scalar);
        self.lanes().map_or(scalar, |lanes| self.aggregate(&vec![scalar; lanes as usize]))
    }

    /// A vector, array or struct of constants.
    pub fn aggregate(self, members: &[Value<'c>]) -> Value<'c> {
        assert!(members.iter().map(|member| member.ty()).eq(self.members()) && members.iter().all(|m| m.is_constant()));
        let (raw, count) = (Value::raw_slice(members), members.len());
        Value::new(unsafe {
            match self.kind() {
                TypeKind::Vector(..) => LLVMConstVector(raw, count as u32),
                TypeKind::Array(element, _) => LLVMConstArray2(element.0, raw, count as u64),
                TypeKind::Struct => LLVMConstNamedStruct(self.0, raw, count as u32),
                _ => panic!("{self} has no members"),
            }
        })
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) if self.kind() == TypeKind::Struct => write!(f, "%{}", String::from_utf8_lossy(name)),
            _ => f.write_str(&unsafe { take_message(LLVMPrintTypeToString(self.0)) }),
        }
    }
}
