//! Translates conversions to and from number formats of eight bits or fewer, such as FP8 and Int4.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Type, TypeKind};
use crate::mapping::builtin::narrow::{Conversion, Format};
use crate::spirv::{Capability, Decoration, Extension, Op, Operand, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::argument;

impl<'c> Walker<'_, 'c> {
    pub fn narrow_conversion(&mut self, call: Call<'c>, mut conversion: Conversion) -> Result<Typed> {
        if !self.spirv.requirements.allows(Extension::IntelFloat4) {
            conversion = conversion.with_standard_float4();
        }
        let class = conversion.class().ok_or(ToSpirvError::UnknownNarrowConversion)?;
        let source = argument(call, 0)?;
        let (from, to) = (self.in_format(source.ty(), conversion.from)?, self.in_format(call.ty(), conversion.to)?);
        if self.spirv.lanes(from) != self.spirv.lanes(to) {
            return Err(ToSpirvError::NarrowConversionLanes.into());
        }

        let source = self.value(source)?;
        let mut operands = vec![self.reinterpret(source, from)?.into()];
        for seed in call.arguments().skip(1).filter(|_| conversion.is_stochastic) {
            let seed = if seed.ty().is_pointer() {
                self.typed_pointer_as(seed, call.operand(1).ty())?
            } else {
                self.value(seed)?
            };
            operands.push(seed.into());
        }
        let result = self.emit_of(class, to, operands)?;
        if conversion.is_saturated() {
            self.spirv.decorate(result.id, Decoration::SaturatedToLargestFloat8NormalConversionEXT, [])?;
        }
        let declared = self.ty(call.ty())?;
        self.reinterpret(result, declared)
    }

    fn reinterpret(&mut self, value: Typed, ty: Ty) -> Result<Typed> {
        if value.ty == ty { Ok(value) } else { self.emit_on(Op::Bitcast, ty, &[value]) }
    }

    /// The type with the bits of `ty` and numbers of this format. An integer may pack several of them.
    fn in_format(&mut self, ty: Type<'c>, format: Format) -> Result<Ty> {
        if format == Format::Int(4) {
            self.spirv.requirements.capability(Capability::Int4TypeINTEL, &"a conversion of 4-bit integers")?;
        }
        let (scalar, own) = (self.spirv.ty(format.definition())?, self.ty(ty)?);
        let is_held = match *self.spirv.component(own) {
            TypeDef::Int(width) if format.width() <= 8 => {
                width == format.width() || ty.kind() != TypeKind::Target && width % format.width() == 0
            }
            ref definition => *definition == format.definition(),
        };
        match self.spirv.definition(own) {
            _ if !is_held => Err(ToSpirvError::NarrowConversionType { ty: ty.to_string() }.into()),
            TypeDef::Opaque(op, operands) => {
                let operands = [&[Operand::IdRef(self.spirv.type_id(scalar))], &operands[1..]].concat();
                self.spirv.ty(TypeDef::Opaque(*op, operands))
            }
            _ => self.spirv.vector_type(scalar, self.module.bits_in(ty) as u32 / format.width()),
        }
    }
}
