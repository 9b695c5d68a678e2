//! Translates `__spirv_SpecConstant` and `__spirv_SpecConstantComposite` to specialisation constants.

use super::returns_through_pointer;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, ValueKind};
use crate::spirv::{Decoration, Op, Operand, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::argument;

impl<'c> Walker<'_, 'c> {
    pub fn spec_constant(&mut self, call: Call<'c>) -> Result<Typed> {
        let (id, default, ty) = (argument(call, 0)?, argument(call, 1)?, self.ty(call.ty())?);
        let (Some(id), ValueKind::Int(&[bits]) | ValueKind::Float(bits)) = (id.as_word(), default.kind()) else {
            return Err(ToSpirvError::NonConstantSpecConstant.into());
        };
        // Front ends pass a boolean's default as a byte.
        if default.ty() != call.ty() && !(call.ty() == call.ty().int(1) && default.ty().int_width().is_some()) {
            return Err(ToSpirvError::SpecConstantDefaultType.into());
        }
        self.scalar_spec_constant(id, ty, bits)
    }

    pub fn scalar_spec_constant(&mut self, id: u32, ty: Ty, bits: u64) -> Result<Typed> {
        let bits = if *self.spirv.definition(ty) == TypeDef::Bool { u64::from(bits != 0) } else { bits };
        if let Some(&known) = self.spec_constants.get(&(id, ty, bits)) {
            return Ok(known);
        }
        let constant = match self.spirv.definition(ty) {
            TypeDef::Bool => {
                self.spirv.global(if bits == 0 { Op::SpecConstantFalse } else { Op::SpecConstantTrue }, ty, vec![])?
            }
            _ => self.spirv.global(Op::SpecConstant, ty, self.spirv.number(ty, &[bits]))?,
        };
        self.spirv.decorate(constant.id, Decoration::SpecId, [Operand::LiteralBit32(id)])?;
        self.spirv.share(constant.id, &id.to_le_bytes());
        self.spec_constants.insert((id, ty, bits), constant);
        Ok(constant)
    }

    pub fn spec_constant_composite(&mut self, call: Call<'c>) -> Result<Typed> {
        let ty = self.result_type(call)?;
        let mut operands = Vec::new();
        for (index, member) in call.arguments().skip(returns_through_pointer(call).into()).enumerate() {
            let value = if member.is_constant() { self.constant(member)? } else { self.value(member)? };
            let is_constant = member.is_constant() || self.spirv.is_specialized(value);
            if !is_constant || self.spirv.member_type(ty, index) != Some(value.ty) {
                return Err(ToSpirvError::SpecCompositeMember { index }.into());
            }
            operands.push(value.into());
        }
        let whole = call.argument_type_attribute(0, "sret").unwrap_or(call.ty());
        if operands.len() as u64 != whole.member_count() || !whole.is_aggregate() && whole.lanes().is_none() {
            return Err(ToSpirvError::SpecCompositeLength { ty: whole.to_string(), members: operands.len() }.into());
        }
        self.spirv.global(Op::SpecConstantComposite, ty, operands)
    }
}
