//! Translates the error that a floating-point operation may have, from `!fpmath` and from SYCL's `llvm.fpbuiltin.*`.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Instruction, Opcode};
use crate::mapping::accuracy::guaranteed_error;
use crate::mapping::instructions::ARITHMETIC;
use crate::mapping::metadata::{ACCURACY, ACCURACY_ATTRIBUTE};
use crate::spirv::{Capability, Decoration, Op, OpenclStd100Op as Cl, Operand, Typed, grammar};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::{Input, argument};

impl<'c> Walker<'_, 'c> {
    pub fn decorate_with_fpmath(&mut self, instruction: Instruction<'c>, result: Typed) -> Result<()> {
        let ulps = instruction.attachment(ACCURACY).and_then(|node| Input::from(*node.operands().first()?).word());
        ulps.map_or(Ok(()), |bits| {
            self.spirv.hint(result.id, Decoration::FPMaxErrorDecorationINTEL, [Operand::LiteralBit32(bits)])
        })
    }

    /// Translates a call of `llvm.fpbuiltin.*`. `name` has the form `fpbuiltin.<operation>.<types>`.
    pub fn fpbuiltin(&mut self, call: Call<'c>, name: &str) -> Result<Typed> {
        let operation = name.split('.').nth(1).unwrap_or_default();
        let binary = Opcode::binary_named(operation).and_then(|opcode| ARITHMETIC.spirv(opcode));
        let result = match (binary, grammar::opencl_named(operation)) {
            (Some(op), _) if call.argument_count() == 2 && call.arguments().all(|value| value.ty() == call.ty()) => {
                self.core_intrinsic(call, op)?
            }
            (_, Some(Cl::sincos)) => {
                let angle = self.value(argument(call, 0)?)?;
                let (sine, cosine) = (
                    self.pointer_as(argument(call, 1)?, angle.ty)?,
                    self.typed_pointer_as(argument(call, 2)?, call.operand(0).ty())?,
                );
                let result = self.emit_extended(call, Cl::sincos, angle.ty, vec![angle.into(), cosine.into()])?;
                self.emit_statement(Op::Store, vec![sine.into(), result.into()]).map(|()| result)?
            }
            (_, Some(op)) if grammar::opencl_inputs(op).len() == call.argument_count() as usize => {
                self.extended_intrinsic(call, op)?
            }
            _ => return Err(ToSpirvError::UnknownFpBuiltin { name: name.to_owned() }.into()),
        };
        if let Some(text) = call.string_attribute(ACCURACY_ATTRIBUTE) {
            let ulps: f32 = String::from_utf8_lossy(text).parse().map_err(|_| ToSpirvError::MalformedMaxError)?;
            // The extension is needed only if the call asks for more accuracy than OpenCL guarantees for the plain
            // instruction.
            let kind = argument(call, 0)?.ty().float_kind().filter(|_| self.target.has_opencl_library());
            let is_met = kind.and_then(|kind| guaranteed_error(operation, kind)).is_some_and(|bound| bound <= ulps);
            if !is_met {
                let feature = format_args!("`{operation}` with an error of at most {ulps} ulp");
                self.spirv.requirements.capability(Capability::FPMaxErrorINTEL, &feature)?;
            }
            self.spirv.hint(
                result.id,
                Decoration::FPMaxErrorDecorationINTEL,
                [Operand::LiteralBit32(ulps.to_bits())],
            )?;
        }
        Ok(result)
    }
}
