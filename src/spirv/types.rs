//! SPIR-V types, interned, with the capabilities that each needs.

use rustc_hash::FxHashMap;

use super::{Builder, Capability, Decoration, Extension, Id, Op, Operand, StorageClass};
use crate::diagnostic::{Error, Result};

/// A type of the module that is being built. Equal handles are equal types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ty(u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeDef {
    Void,
    Bool,
    Int(u32),
    Float(u32),
    Vector(Ty, u32),
    /// With the id of the constant that is its length.
    Array(Ty, Id),
    RuntimeArray(Ty),
    /// Of columns.
    Matrix(Ty, u32),
    Struct(Vec<Ty>),
    Pointer(StorageClass, Ty),
    Function(Ty, Vec<Ty>),
    /// An image, an event or another type whose values are only handed on.
    Opaque(Op, Vec<Operand>),
}

#[derive(Default)]
pub(super) struct Types {
    entries: Vec<(Id, TypeDef)>,
    interned: FxHashMap<TypeDef, Ty>,
}

impl Builder {
    pub fn type_id(&self, ty: Ty) -> Id {
        self.types.entries[ty.0 as usize].0
    }

    pub fn definition(&self, ty: Ty) -> &TypeDef {
        &self.types.entries[ty.0 as usize].1
    }

    /// The one type with this definition.
    pub fn ty(&mut self, definition: TypeDef) -> Result<Ty> {
        if let Some(&ty) = self.types.interned.get(&definition) {
            return Ok(ty);
        }
        let ty = self.declare_type(definition.clone())?;
        self.types.interned.insert(definition, ty);
        Ok(ty)
    }

    /// A struct that is distinct from every other, and so may have a name and decorations of its own.
    pub fn distinct_struct(&mut self, fields: Vec<Ty>, packed: bool) -> Result<Ty> {
        let ty = self.declare_type(TypeDef::Struct(fields))?;
        if packed {
            self.hint(self.type_id(ty), Decoration::CPacked, [])?;
        }
        Ok(ty)
    }

    pub fn int_type(&mut self, width: u32) -> Result<Ty> {
        self.ty(TypeDef::Int(width))
    }

    pub fn pointer_type(&mut self, class: StorageClass, pointee: Ty) -> Result<Ty> {
        self.ty(TypeDef::Pointer(class, pointee))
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
        if let TypeDef::Pointer(class, pointee) = self.definition(ty) { Some((*class, *pointee)) } else { None }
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

    /// A type that is distinct from every other.
    pub fn declare_type(&mut self, definition: TypeDef) -> Result<Ty> {
        self.require_type(&definition)?;
        let id = |ty: &Ty| Operand::IdRef(self.type_id(*ty));
        let (op, operands) = match &definition {
            TypeDef::Void => (Op::TypeVoid, vec![]),
            TypeDef::Bool => (Op::TypeBool, vec![]),
            TypeDef::Int(width) => (Op::TypeInt, vec![Operand::LiteralBit32(*width), Operand::LiteralBit32(0)]),
            TypeDef::Float(width) => (Op::TypeFloat, vec![Operand::LiteralBit32(*width)]),
            TypeDef::Vector(scalar, lanes) => (Op::TypeVector, vec![id(scalar), Operand::LiteralBit32(*lanes)]),
            TypeDef::Array(element, length) => (Op::TypeArray, vec![id(element), Operand::IdRef(*length)]),
            TypeDef::RuntimeArray(element) => (Op::TypeRuntimeArray, vec![id(element)]),
            TypeDef::Matrix(column, count) => (Op::TypeMatrix, vec![id(column), Operand::LiteralBit32(*count)]),
            TypeDef::Struct(fields) => (Op::TypeStruct, fields.iter().map(id).collect()),
            TypeDef::Pointer(class, pointee) => (Op::TypePointer, vec![Operand::StorageClass(*class), id(pointee)]),
            TypeDef::Function(result, parameters) => {
                (Op::TypeFunction, [result].into_iter().chain(parameters).map(id).collect())
            }
            TypeDef::Opaque(op, operands) => (*op, operands.clone()),
        };
        self.require_operands(&operands)?;
        let id = self.id();
        let instruction = self.instruction(op, None, Some(id), operands)?;
        self.module.types_global_values.push(instruction);
        self.types.entries.push((id, definition));
        Ok(Ty(self.types.entries.len() as u32 - 1))
    }

    fn require_type(&mut self, definition: &TypeDef) -> Result<()> {
        let capability = match *definition {
            TypeDef::Int(8) => Capability::Int8,
            TypeDef::Int(16) => Capability::Int16,
            TypeDef::Int(32) => return Ok(()),
            TypeDef::Int(64) => Capability::Int64,
            TypeDef::Int(width) => {
                let feature = format_args!("an integer of {width} bits");
                return self.requirements.capability(Capability::ArbitraryPrecisionIntegersALTERA, &feature);
            }
            TypeDef::Float(16) if self.requirements.is_shader => Capability::Float16,
            // Values of the type need Float16 as well; `instruction` sees to that.
            TypeDef::Float(16) => Capability::Float16Buffer,
            TypeDef::Float(64) => Capability::Float64,
            TypeDef::Vector(_, 2..=4) => return Ok(()),
            TypeDef::Vector(_, 8 | 16) => Capability::Vector16,
            TypeDef::Vector(_, 1) => return Err(Error::unsupported("SPIR-V has no vectors of one lane")),
            TypeDef::Vector(_, lanes) => {
                let is_intel = self.requirements.allows(Extension::IntelVectorCompute)
                    && !self.requirements.allows(Extension::ExtLongVector);
                let capability = if is_intel { Capability::VectorAnyINTEL } else { Capability::LongVectorEXT };
                return self.requirements.capability(capability, &format_args!("a vector of {lanes} lanes"));
            }
            TypeDef::Opaque(Op::TypeImage, ref operands) => {
                self.require(Capability::ImageBasic)?;
                if !operands.contains(&Operand::AccessQualifier(super::AccessQualifier::ReadWrite)) {
                    return Ok(());
                }
                Capability::ImageReadWrite
            }
            _ => return Ok(()),
        };
        self.require(capability)
    }
}
