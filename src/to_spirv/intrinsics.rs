//! The intrinsics that remain after legalisation.

use super::Walker;
use super::memory::aligned;
use super::operands::Input;
use crate::diagnostic::{Error, Result, Warning};
use crate::llvm::{Call, FastMath, Opcode};
use crate::mapping::intrinsics::Intrinsic;
use crate::mapping::shader::GROUP_BARRIER;
use crate::spirv::{Decoration, Op, OpenclStd100Op as Cl, Operand, StorageClass, TypeDef, Typed, grammar};

impl<'c> Walker<'_, 'c> {
    pub(super) fn intrinsic(
        &mut self,
        call: Call<'c>,
        name: &str,
        intrinsic: Option<Intrinsic>,
    ) -> Result<Option<Typed>> {
        let unknown = || Error::unsupported(format!("the intrinsic `llvm.{name}` has no translation to SPIR-V"));
        match intrinsic.ok_or_else(unknown)? {
            Intrinsic::Extended(op) => self.extended_intrinsic(call, op).map(Some),
            Intrinsic::Glsl(op) => self.glsl(call, op).map(Some),
            Intrinsic::Variable(builtin) => self.read_variable(call, builtin).map(Some),
            Intrinsic::GroupBarrier => {
                let operands =
                    self.instruction_operands(Op::ControlBarrier, GROUP_BARRIER.1.map(Input::Word).to_vec())?;
                self.emit_statement(Op::ControlBarrier, operands).map(|()| None)
            }
            Intrinsic::Core(op) => self.core_intrinsic(call, op).map(Some),
            Intrinsic::Saturating(op) => {
                let result = self.core_intrinsic(call, op)?;
                self.spirv.decorate(result.id, Decoration::SaturatedConversion, [])?;
                Ok(Some(result))
            }
            Intrinsic::Identity => self.value(call.operand(0)).map(Some),
            Intrinsic::Dropped if call.is_used() && call.ty().is_sized() => self.value(call.ty().poison()).map(Some),
            Intrinsic::Dropped => Ok(None),
            Intrinsic::Trap => {
                let message = format!("SPIR-V cannot stop a kernel, so `llvm.{name}` is left out");
                self.warn_once(Warning::dropped(message, call.place()));
                Ok(None)
            }
            Intrinsic::Lifetime(op) => self.lifetime(call, op).map(|()| None),
            Intrinsic::MemoryCopy => self.memory_copy(call).map(|()| None),
            Intrinsic::Annotation => self.annotation(call),
        }
    }

    fn core_intrinsic(&mut self, call: Call<'c>, op: Op) -> Result<Typed> {
        let (operands, ty) =
            (call.arguments().map(|operand| self.value(operand)).collect::<Result<Vec<_>>>()?, self.ty(call.ty())?);
        self.emit_on(op, ty, &operands)
    }

    fn extended_intrinsic(&mut self, call: Call<'c>, op: Cl) -> Result<Typed> {
        let ty = self.ty(call.ty())?;
        let is_native =
            call.fast_math().contains(FastMath::APPROXIMATE) && *self.spirv.scalar_definition(ty) == TypeDef::Float(32);
        let op = is_native.then(|| grammar::opencl_named(&format!("native_{op:?}"))).flatten().unwrap_or(op);
        let mut operands = Vec::new();
        for argument in call.arguments().take(grammar::opencl_inputs(op).len()) {
            let value = self.value(argument)?;
            // OpenCL takes an exponent for each lane.
            let value = self.splat(value, self.spirv.lanes(ty))?;
            operands.push(value.into());
        }
        self.emit_extended(call, op, ty, operands)
    }

    /// Only a variable of the function has a lifetime to mark.
    fn lifetime(&mut self, call: Call<'c>, op: Op) -> Result<()> {
        let Some(variable) = call.operand(0).as_instruction().filter(|operand| operand.opcode() == Opcode::Alloca)
        else {
            return Ok(());
        };
        let pointer = self.value(variable.value())?;
        if variable.operand(0).as_u64() == Some(1) && self.class_of(pointer)? == StorageClass::Function {
            self.emit_statement(op, vec![pointer.into(), Operand::LiteralBit32(0)])?;
        }
        Ok(())
    }

    fn memory_copy(&mut self, call: Call<'c>) -> Result<()> {
        // SPIR-V forbids a size that is the constant zero.
        if call.operand(2).is_zero() {
            return Ok(());
        }
        let mut operands =
            call.arguments().take(3).map(|argument| Ok(self.value(argument)?.into())).collect::<Result<Vec<_>>>()?;
        operands.extend(aligned(call.copy_alignment(), !call.operand(3).is_zero(), false));
        self.emit_statement(Op::CopyMemorySized, operands)
    }
}
