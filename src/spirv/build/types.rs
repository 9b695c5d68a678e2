//! Declares and interns SPIR-V types.

use rustc_hash::FxHashMap;

use super::{Builder, Section};
use crate::diagnostic::Result;
use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::{Decoration, Extension, FPEncoding, Id, Op, Operand, StorageClass, Word};

/// A type of the module that is being built. Equal handles are equal types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ty(u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeDef {
    Void,
    Bool,
    Int(u32),
    /// An integer that states its sign. Only images and the variables between a pipeline's stages have such a type,
    /// because Vulkan matches it with a format. Arithmetic is on [`Self::Int`].
    Signed(u32),
    Float(u32),
    /// A float of this width in another encoding than IEEE 754's.
    Encoded(u32, Word),
    /// A type that rspirv lacks, by its opcode.
    Unlisted(u16, Vec<Operand>),
    Vector(Ty, u32),
    /// The element type, and the id of the constant that holds the length.
    Array(Ty, Id),
    RuntimeArray(Ty),
    /// The column type, and the number of columns.
    Matrix(Ty, u32),
    Struct(Vec<Ty>),
    /// In a module with untyped pointers, only the builder knows the pointee, and all pointer types of one storage
    /// class share an id.
    Pointer(StorageClass, Ty),
    /// A pointer that is declared with `OpTypePointer` even in a module with untyped pointers.
    TypedPointer(StorageClass, Ty),
    Function(Ty, Vec<Ty>),
    /// An image, an event or another type whose values can only be passed around.
    Opaque(Op, Vec<Operand>),
}

#[derive(Default)]
pub(super) struct Types {
    entries: Vec<(Id, TypeDef)>,
    interned: FxHashMap<TypeDef, Ty>,
    /// The structs that are named or packed.
    labelled: FxHashMap<(TypeDef, Vec<u8>), Ty>,
    /// The id of each declaration. With untyped pointers, different `TypeDef`s may have the same declaration.
    shared: FxHashMap<(Op, Vec<Operand>), Id>,
}

impl TypeDef {
    pub const BFLOAT: Self = Self::Encoded(16, FPEncoding::BFloat16KHR as Word);
}

impl Builder {
    pub fn type_id(&self, ty: Ty) -> Id {
        self.types.entries[ty.0 as usize].0
    }

    pub fn definition(&self, ty: Ty) -> &TypeDef {
        &self.types.entries[ty.0 as usize].1
    }

    /// The interned type with this definition.
    pub fn ty(&mut self, definition: TypeDef) -> Result<Ty> {
        if let Some(&ty) = self.types.interned.get(&definition) {
            return Ok(ty);
        }
        let ty = self.declare_shared(definition.clone(), &[])?;
        self.types.interned.insert(definition, ty);
        Ok(ty)
    }

    /// The interned struct with this name, these fields and this packing.
    pub fn named_struct(&mut self, name: &[u8], fields: Vec<Ty>, is_packed: bool) -> Result<Ty> {
        if name.is_empty() && !is_packed {
            return self.ty(TypeDef::Struct(fields));
        }
        let key = (TypeDef::Struct(fields), [&[is_packed.into()], name].concat());
        if let Some(&ty) = self.types.labelled.get(&key) {
            return Ok(ty);
        }
        let ty = self.declare_shared(key.0.clone(), &key.1)?;
        if is_packed {
            self.hint(self.type_id(ty), Decoration::CPacked, [])?;
        }
        self.name(self.type_id(ty), name);
        Ok(*self.types.labelled.entry(key).or_insert(ty))
    }

    fn declare_shared(&mut self, definition: TypeDef, label: &[u8]) -> Result<Ty> {
        self.declare_type(definition).inspect(|&ty| self.share(self.type_id(ty), label))
    }

    pub fn int_type(&mut self, width: u32) -> Result<Ty> {
        self.ty(TypeDef::Int(width))
    }

    pub fn pointer_type(&mut self, class: StorageClass, pointee: Ty) -> Result<Ty> {
        self.ty(TypeDef::Pointer(class, pointee))
    }

    pub fn has_untyped_pointers(&self) -> bool {
        self.requirements.prefers(Extension::KhrUntypedPointers)
    }

    pub fn is_untyped(&self, ty: Ty) -> bool {
        self.has_untyped_pointers() && self.can_be_untyped(self.definition(ty))
    }

    fn can_be_untyped(&self, definition: &TypeDef) -> bool {
        matches!(*definition, TypeDef::Pointer(_, pointee) if !matches!(self.definition(pointee), TypeDef::Function(..)))
    }

    /// The typed form of an untyped pointer type. Any other type is returned unchanged.
    pub fn typed(&mut self, ty: Ty) -> Result<Ty> {
        match self.as_pointer(ty).filter(|_| self.is_untyped(ty)) {
            Some((class, pointee)) => self.ty(TypeDef::TypedPointer(class, pointee)),
            None => Ok(ty),
        }
    }

    /// The component type of a cooperative matrix or of a vector, or any other type itself.
    pub fn component(&self, ty: Ty) -> &TypeDef {
        match self.definition(ty) {
            TypeDef::Opaque(Op::TypeCooperativeMatrixKHR, operands) => self.definition_of(&operands[0]),
            _ => self.scalar_definition(ty),
        }
    }

    pub(super) fn definition_of(&self, id: &Operand) -> &TypeDef {
        self.type_named(id).map_or(&TypeDef::Void, |ty| self.definition(ty))
    }

    pub(super) fn type_named(&self, id: &Operand) -> Option<Ty> {
        self.types.entries.iter().position(|entry| Some(entry.0) == id.id_ref_any()).map(|index| Ty(index as u32))
    }

    /// `scalar` in `lanes` lanes, where one lane is the scalar itself.
    pub fn vector_type(&mut self, scalar: Ty, lanes: u32) -> Result<Ty> {
        if lanes == 1 { Ok(scalar) } else { self.ty(TypeDef::Vector(scalar, lanes)) }
    }

    pub fn array_type(&mut self, element: Ty, length: u64) -> Result<Ty> {
        let length_type = self.int_type(if u32::try_from(length).is_ok() { 32 } else { 64 })?;
        let length = self.constant(length_type, length)?;
        self.ty(TypeDef::Array(element, length.id))
    }

    /// Booleans, in as many lanes as `shape` has.
    pub fn bool_type_like(&mut self, shape: Ty) -> Result<Ty> {
        let bool_type = self.ty(TypeDef::Bool)?;
        self.vector_type(bool_type, self.lanes(shape))
    }

    pub fn is_signed(&self, ty: Ty) -> bool {
        matches!(self.scalar_definition(ty), TypeDef::Signed(_))
    }

    /// An integer type or a vector of integers, with or without a stated sign. Any other type is returned unchanged.
    pub fn with_sign(&mut self, ty: Ty, is_signed: bool) -> Result<Ty> {
        let scalar = match *self.scalar_definition(ty) {
            TypeDef::Int(width) if is_signed => self.ty(TypeDef::Signed(width))?,
            TypeDef::Signed(width) if !is_signed => self.int_type(width)?,
            _ => return Ok(ty),
        };
        self.vector_type(scalar, self.lanes(ty))
    }

    /// A vector's lane count; 1 for any other type.
    pub fn lanes(&self, ty: Ty) -> u32 {
        if let TypeDef::Vector(_, lanes) = self.definition(ty) { *lanes } else { 1 }
    }

    /// A vector's component type, or any other type itself.
    pub fn scalar(&self, ty: Ty) -> Ty {
        if let TypeDef::Vector(scalar, _) = self.definition(ty) { *scalar } else { ty }
    }

    pub fn scalar_definition(&self, ty: Ty) -> &TypeDef {
        self.definition(self.scalar(ty))
    }

    pub fn as_pointer(&self, ty: Ty) -> Option<(StorageClass, Ty)> {
        match *self.definition(ty) {
            TypeDef::Pointer(class, pointee) | TypeDef::TypedPointer(class, pointee) => Some((class, pointee)),
            _ => None,
        }
    }

    /// The type of a struct's field `index`, or of every element of an array or a vector.
    pub fn member_type(&self, ty: Ty, index: usize) -> Option<Ty> {
        match self.definition(ty) {
            TypeDef::Vector(element, _) | TypeDef::Matrix(element, _) => Some(*element),
            TypeDef::Array(element, _) | TypeDef::RuntimeArray(element) => Some(*element),
            TypeDef::Struct(fields) => fields.get(index).copied(),
            _ => None,
        }
    }

    /// A type that is distinct from every other, and so may have decorations of its own.
    pub fn declare_type(&mut self, definition: TypeDef) -> Result<Ty> {
        self.require_type(&definition)?;
        let encoding = match definition {
            TypeDef::Encoded(_, encoding) => self.requirements.literal(OperandKind::FPEncoding, encoding)?,
            _ => None,
        };
        let id = |ty: &Ty| Operand::IdRef(self.type_id(*ty));
        let (op, operands) = match &definition {
            TypeDef::Void => (Op::TypeVoid, vec![]),
            TypeDef::Bool => (Op::TypeBool, vec![]),
            TypeDef::Int(width) => (Op::TypeInt, vec![Operand::LiteralBit32(*width), Operand::LiteralBit32(0)]),
            TypeDef::Signed(width) => (Op::TypeInt, vec![Operand::LiteralBit32(*width), Operand::LiteralBit32(1)]),
            TypeDef::Float(width) => (Op::TypeFloat, vec![Operand::LiteralBit32(*width)]),
            TypeDef::Encoded(width, _) => {
                (Op::TypeFloat, [Operand::LiteralBit32(*width)].into_iter().chain(encoding).collect())
            }
            TypeDef::Unlisted(_, operands) => (Op::Nop, operands.clone()),
            TypeDef::Vector(scalar, lanes) => (Op::TypeVector, vec![id(scalar), Operand::LiteralBit32(*lanes)]),
            TypeDef::Array(element, length) => (Op::TypeArray, vec![id(element), Operand::IdRef(*length)]),
            TypeDef::RuntimeArray(element) => (Op::TypeRuntimeArray, vec![id(element)]),
            TypeDef::Matrix(column, count) => (Op::TypeMatrix, vec![id(column), Operand::LiteralBit32(*count)]),
            TypeDef::Struct(fields) => (Op::TypeStruct, fields.iter().map(id).collect()),
            TypeDef::Pointer(class, _) if self.has_untyped_pointers() && self.can_be_untyped(&definition) => {
                (Op::TypeUntypedPointerKHR, vec![Operand::StorageClass(*class)])
            }
            TypeDef::Pointer(class, pointee) | TypeDef::TypedPointer(class, pointee) => {
                (Op::TypePointer, vec![Operand::StorageClass(*class), id(pointee)])
            }
            TypeDef::Function(result, parameters) => {
                (Op::TypeFunction, [result].into_iter().chain(parameters).map(id).collect())
            }
            TypeDef::Opaque(op, operands) => (*op, operands.clone()),
        };
        // spirv-val looks behind any other pointer for the narrow numbers that must not be cast.
        if let TypeDef::Pointer(class @ StorageClass::PhysicalStorageBuffer, pointee) = definition
            && matches!(self.definition(pointee), TypeDef::Struct(_))
        {
            self.state(Section::Declarations, Op::TypeForwardPointer, &[Operand::IdRef(self.bound()), class.into()])?;
        }
        let key = (self.has_untyped_pointers() && op != Op::TypeStruct).then(|| (op, operands.clone()));
        let id = match key.as_ref().and_then(|key| self.types.shared.get(key)) {
            Some(&id) => id,
            None if let TypeDef::Unlisted(number, _) = definition => {
                self.add_type(unlisted::class(number), operands)?
            }
            None => self.add_type(grammar::class(op), operands)?,
        };
        self.types.shared.extend(key.map(|key| (key, id)));
        self.types.entries.push((id, definition));
        Ok(Ty(self.types.entries.len() as u32 - 1))
    }

    fn add_type(&mut self, class: grammar::Class, operands: Vec<Operand>) -> Result<Id> {
        self.require_operands(&operands)?;
        let id = self.id();
        self.declare(class, None, id, operands).map(|()| id)
    }
}
