//! Translates the intrinsics that remain after legalisation.

use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Call, FastMath, Opcode};
use crate::mapping::fates::{Refusal, refusal_of_intrinsic};
use crate::mapping::intrinsics::{Intrinsic, funnel_distance};
use crate::mapping::shader::GROUP_BARRIER;
use crate::spirv::{
    Decoration, MemoryAccess, Op, OpenclStd100Op as Cl, Operand, StorageClass, TypeDef, Typed, grammar,
};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    pub fn intrinsic(&mut self, call: Call<'c>, name: &str, intrinsic: Option<Intrinsic>) -> Result<Option<Typed>> {
        match intrinsic.ok_or_else(|| refusal(name))? {
            Intrinsic::Extended(op) => self.extended_intrinsic(call, op).map(Some),
            Intrinsic::Glsl(op) => self.glsl(call, op).map(Some),
            Intrinsic::Variable(builtin) => self.read_variable(call, builtin as u32).map(Some),
            Intrinsic::GroupBarrier => {
                let operands =
                    self.instruction_operands(Op::ControlBarrier, GROUP_BARRIER.1.map(Input::Word).to_vec())?;
                self.emit_statement(Op::ControlBarrier, operands).map(|()| None)
            }
            Intrinsic::Core(op) => self.core_intrinsic(call, op).map(Some),
            Intrinsic::Statement(op) => {
                let operands = call.arguments().map(|operand| self.value(operand).map(Operand::from));
                let operands = operands.collect::<Result<Vec<_>>>()?;
                self.emit_statement(op, operands).map(|()| None)
            }
            Intrinsic::Masked(op) => self.masked_gather_scatter(call, op),
            Intrinsic::FpBuiltin => self.fpbuiltin(call, name).map(Some),
            Intrinsic::Saturating(op) => {
                let result = self.core_intrinsic(call, op)?;
                self.spirv.decorate(result.id, Decoration::SaturatedConversion, [])?;
                Ok(Some(result))
            }
            Intrinsic::FunnelShift => self.funnel_shift(call, name).map(Some),
            Intrinsic::Identity => self.value(call.operand(0)).map(Some),
            Intrinsic::Dropped if call.is_used() && call.ty().is_sized() => self.value(call.ty().poison()).map(Some),
            Intrinsic::Dropped => Ok(None),
            Intrinsic::Trap => Err(Error::internal("a trap has outlived legalisation")),
            Intrinsic::Lifetime(op) => self.lifetime(call, op).map(|()| None),
            Intrinsic::MemoryCopy => self.memory_copy(call).map(|()| None),
            Intrinsic::Annotation => self.annotation(call),
        }
    }

    pub fn core_intrinsic(&mut self, call: Call<'c>, op: Op) -> Result<Typed> {
        let (operands, ty) =
            (call.arguments().map(|operand| self.value(operand)).collect::<Result<Vec<_>>>()?, self.ty(call.ty())?);
        if op == Op::FmaKHR {
            self.require_arithmetic(ty)?;
        }
        self.emit_on(op, ty, &operands)
    }

    pub fn extended_intrinsic(&mut self, call: Call<'c>, op: Cl) -> Result<Typed> {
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

    fn funnel_shift(&mut self, call: Call<'c>, name: &str) -> Result<Typed> {
        let (width, left) = call.ty().int_width().zip(funnel_distance(call)).ok_or_else(|| refusal(name))?;
        let mut shift = |op, operand, distance| {
            let value = self.value(call.operand(operand))?;
            let distance = self.spirv.constant(value.ty, distance)?;
            self.emit_on(op, value.ty, &[value, distance])
        };
        let parts = [shift(Op::ShiftLeftLogical, 0, left)?, shift(Op::ShiftRightLogical, 1, u64::from(width) - left)?];
        self.emit_on(Op::BitwiseOr, parts[0].ty, &parts)
    }

    fn masked_gather_scatter(&mut self, call: Call<'c>, op: Op) -> Result<Option<Typed>> {
        let first = u32::from(op == Op::MaskedScatterINTEL);
        let (data, mask) = (call.operand(if first == 0 { 2 } else { 0 }), self.value(call.operand(first + 1))?);
        let alignment = call.argument_alignment(first).unwrap_or_else(|| self.module.alignment_of(data.ty().scalar()));
        let (data, pointers) = (self.value(data)?, self.value(call.operand(first))?);

        let (element, lanes) = (self.spirv.scalar(data.ty), self.spirv.lanes(data.ty));
        let class = self.storage_class(call.operand(first).ty().scalar().address_space().unwrap_or_default())?;
        let pointer = self.spirv.pointer_type(class, element).and_then(|ty| self.spirv.typed(ty))?;
        let cast = (0..lanes).map(|lane| self.member(pointers, lane).and_then(|lane| self.coerce(lane, pointer)));
        let (cast, ty) = (cast.collect::<Result<Vec<_>>>()?, self.spirv.ty(TypeDef::Vector(pointer, lanes))?);
        let mut operands = vec![
            self.emit_on(Op::CompositeConstruct, ty, &cast)?.into(),
            Operand::LiteralBit32(alignment),
            mask.into(),
        ];
        if op == Op::MaskedScatterINTEL {
            operands.insert(0, data.into());
            return self.emit_statement(op, operands).map(|()| None);
        }
        // SPIR-V gives all masked-off lanes the same value, and LLVM gives each its own, so a select follows.
        operands.push(self.spirv.undefined(element)?.into());
        let gathered = self.emit(op, data.ty, operands)?;
        self.emit_on(Op::Select, data.ty, &[mask, gathered, data]).map(Some)
    }

    /// Marks the start or the end of a lifetime. SPIR-V can mark only a variable of the function, so any other call is
    /// dropped.
    fn lifetime(&mut self, call: Call<'c>, op: Op) -> Result<()> {
        let Some(variable) = call.operand(0).as_instruction().filter(|operand| operand.opcode() == Opcode::Alloca)
        else {
            return Ok(());
        };
        let pointer = self.value(variable.value())?;
        if variable.operand(0).as_u64() == Some(1) && self.class_of(pointer)? == StorageClass::Function {
            let pointer = self.typed(pointer)?;
            self.emit_statement(op, vec![pointer.into(), Operand::LiteralBit32(0)])?;
        }
        Ok(())
    }

    fn memory_copy(&mut self, call: Call<'c>) -> Result<()> {
        // SPIR-V forbids a size that is the constant zero.
        if call.operand(2).is_zero() {
            return Ok(());
        }
        self.value(call.operand(0)).and_then(|target| self.check_writable(target))?;
        let mut operands =
            call.arguments().take(3).map(|argument| Ok(self.value(argument)?.into())).collect::<Result<Vec<_>>>()?;
        let mut access = MemoryAccess::ALIGNED;
        access.set(MemoryAccess::VOLATILE, !call.operand(3).is_zero());
        operands.extend([access.into(), Operand::LiteralBit32(call.copy_alignment())]);
        self.emit_statement(Op::CopyMemorySized, operands)
    }
}

fn refusal(name: &str) -> Error {
    match refusal_of_intrinsic(name) {
        Some(Refusal { reason, remedy }) => {
            ToSpirvError::RefusedIntrinsic { name: name.to_owned(), reason, remedy }.into()
        }
        None => ToSpirvError::UnknownIntrinsic { name: name.to_owned() }.into(),
    }
}
