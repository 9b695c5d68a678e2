//! Translates the `intel_sub_group_avc_*` built-ins for motion estimation.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::Call;
use crate::mapping::builtin::Builtin;
use crate::mapping::builtin::motion::{Motion, sampler_position};
use crate::spirv::{Op, Operand, TypeDef, Typed};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    pub fn motion_estimation(
        &mut self,
        call: Call<'c>,
        builtin: &Builtin<'c>,
        Motion { op, wrapping }: Motion,
    ) -> Result<Typed> {
        if call.argument_count() as usize != builtin.signature.parameters.len() {
            return Err(ToSpirvError::ArgumentsDifferFromName.into());
        }
        let arguments = (0..call.argument_count()).map(|index| self.builtin_argument(call, builtin, index));
        let mut values = arguments.collect::<Result<Vec<_>>>()?;
        if let Some(position) = sampler_position(op) {
            values.remove(position);
            let sampler = self.sampler(call.operand(position as u32))?;
            for image in &mut values {
                if matches!(self.spirv.definition(image.ty), TypeDef::Opaque(Op::TypeImage, _)) {
                    let ty = self.spirv.ty(TypeDef::Opaque(
                        Op::TypeVmeImageINTEL,
                        vec![Operand::IdRef(self.spirv.type_id(image.ty))],
                    ))?;
                    *image = self.emit_on(Op::VmeImageINTEL, ty, &[*image, sampler])?;
                }
            }
        }

        let ty = self.type_of(call.value())?;
        let Some(((inward, outward), last)) = wrapping.zip(values.last_mut()) else {
            return self.emit_on(op, ty, &values);
        };
        let common = if outward.is_some() { Op::TypeAvcMcePayloadINTEL } else { Op::TypeAvcMceResultINTEL };
        let (common, own) = (self.spirv.ty(TypeDef::Opaque(common, vec![]))?, last.ty);
        *last = self.emit_on(inward, common, &[*last])?;
        let result = self.emit_on(op, if outward.is_some() { common } else { ty }, &values)?;
        outward.map_or(Ok(result), |outward| self.emit_on(outward, own, &[result]))
    }
}
