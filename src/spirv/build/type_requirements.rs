//! The capability that each type needs, which depends on its operands and so is not in the grammar.

use super::{Builder, Ty, TypeDef};
use crate::diagnostic::Result;
use crate::spirv::grammar::unlisted;
use crate::spirv::{AccessQualifier, Capability, Extension, Flavour, Op, Operand, StorageClass};

impl Builder {
    fn require_vector(&mut self, scalar: Ty, lanes: u32) -> Result<()> {
        if self.as_pointer(scalar).is_some() {
            self.requirements.capability(Capability::MaskedGatherScatterINTEL, &"a vector of pointers")?;
        }
        let prefers = |extension| self.requirements.prefers(extension);
        let capability = match lanes {
            2..=4 => return Ok(()),
            8 | 16 => Capability::Vector16,
            _ if prefers(Extension::IntelVectorCompute) && !prefers(Extension::ExtLongVector) => {
                Capability::VectorAnyINTEL
            }
            _ => Capability::LongVectorEXT,
        };
        self.requirements.capability(capability, &format_args!("a vector of {lanes} lanes"))
    }

    /// Cooperative matrices of some components need a capability of their own.
    fn require_matrix(&mut self, component: &Operand) -> Result<()> {
        match *self.definition_of(component) {
            TypeDef::BFLOAT => self.require(Capability::BFloat16CooperativeMatrixKHR),
            TypeDef::Encoded(8, _) => self.require(Capability::Float8CooperativeMatrixEXT),
            TypeDef::Encoded(4, _) => {
                // SPV_EXT_ocp_microscaling_types has no capability for this, and drivers look for Intel's.
                self.requirements.declare(unlisted::FLOAT4_MATRICES);
                Ok(())
            }
            TypeDef::Int(4) if self.requirements.allows(Extension::IntelInt4) => {
                self.require(Capability::Int4CooperativeMatrixINTEL)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn require_type(&mut self, definition: &TypeDef) -> Result<()> {
        let capability = match *definition {
            _ if self.storage_only.contains(definition) => return Ok(()),
            TypeDef::Int(8) => Capability::Int8,
            TypeDef::Int(16) => Capability::Int16,
            TypeDef::Int(32) => return Ok(()),
            TypeDef::Int(64) => Capability::Int64,
            TypeDef::Int(4) if self.requirements.prefers(Extension::IntelInt4) => Capability::Int4TypeINTEL,
            TypeDef::Int(width) => {
                let feature = format_args!("an integer of {width} bits");
                return self.requirements.capability(Capability::ArbitraryPrecisionIntegersALTERA, &feature);
            }
            TypeDef::Float(16) if self.requirements.flavour == Flavour::Shader => Capability::Float16,
            // Values of the type need Float16 as well; `require_instruction` asks for it.
            TypeDef::Float(16) => Capability::Float16Buffer,
            TypeDef::Float(64) => Capability::Float64,
            TypeDef::BFLOAT => return self.requirements.capability(Capability::BFloat16TypeKHR, &"the type `bfloat`"),
            TypeDef::Opaque(Op::TypeCooperativeMatrixKHR, ref operands) => return self.require_matrix(&operands[0]),
            TypeDef::Pointer(StorageClass::PhysicalStorageBuffer, pointee) => match self.scalar_definition(pointee) {
                TypeDef::Int(8) => Capability::StorageBuffer8BitAccess,
                TypeDef::Int(16) | TypeDef::Float(16) | TypeDef::Encoded(16, _) => Capability::StorageBuffer16BitAccess,
                _ => return Ok(()),
            },
            TypeDef::Vector(scalar, lanes) => return self.require_vector(scalar, lanes),
            TypeDef::Opaque(Op::TypeImage, ref operands) if self.requirements.flavour == Flavour::Kernel => {
                self.require(Capability::ImageBasic)?;
                // No capability stands for a kernel's multisampled images, and drivers expect `ImageMipmap`.
                if operands.get(4) == Some(&Operand::LiteralBit32(1)) {
                    self.require(Capability::ImageMipmap)?;
                }
                if !operands.contains(&Operand::AccessQualifier(AccessQualifier::ReadWrite)) {
                    return Ok(());
                }
                Capability::ImageReadWrite
            }
            _ => return Ok(()),
        };
        self.require(capability)
    }
}
