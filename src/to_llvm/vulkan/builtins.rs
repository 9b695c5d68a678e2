//! Instructions that become intrinsics or LLVM's own atomics in a shader. Other built-ins are SPIR-V-friendly calls.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{FastMath, Ordering, RmwOp, Value};
use crate::mapping::atomics::{ORDERINGS, READ_MODIFY_WRITE, SYNC_SCOPES, is_atomic};
use crate::mapping::builtin::FRIENDLY_PREFIX;
use crate::mapping::shader::{CORE, DISCARD, GROUP_BARRIER, MATHS};
use crate::spirv::grammar;
use crate::spirv::read::Inst;
use crate::spirv::{GlslStd450Op as Glsl, Id, MemorySemantics, Op};
use crate::to_llvm::Walker;
use crate::to_llvm::values::operand_type_error;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn shader_builtin(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let (op, ty) = (instruction.op(), self.returned_type(instruction.result_type)?);
        let name = match op {
            _ if is_atomic(op) => return self.native_atomic(instruction).map(Some),
            Op::ControlBarrier
                if instruction
                    .words
                    .iter()
                    .map(|&id| self.constant_integer(id))
                    .eq(GROUP_BARRIER.1.map(|word| Some(word.into()))) =>
            {
                return Ok(self.builder.try_intrinsic(GROUP_BARRIER.0, ty, &[]));
            }
            _ if op == DISCARD.1 => Some(DISCARD.0),
            Op::Any => Some("spv.any"),
            Op::All => Some("spv.all"),
            _ => CORE.llvm(op),
        };
        let Some(name) = name else { return Ok(None) };
        let operands = self.values(instruction.words)?;
        Ok(self.builder.try_intrinsic(name, ty, &operands))
    }

    pub fn glsl(&mut self, instruction: Inst<'a>) -> Result<Value<'c>> {
        let (([_, number], ids), ty) = (instruction.split()?, self.result_type(instruction)?);
        let op = Glsl::from_u32(number).filter(|&op| grammar::glsl_inputs(op).len() == ids.len());
        let op = op.ok_or(ToLlvmError::UnknownGlslInstruction { number })?;
        let mut operands = self.values(ids)?;
        let name = |op: Glsl| format!("{FRIENDLY_PREFIX}glsl_{op:?}");
        if matches!(op, Glsl::Modf | Glsl::Frexp) {
            // Use the variant that returns both results in a struct, so that no pointer is passed.
            let pair = ty.structure(&[ty, self.data_type(self.pointee_of(ids[1])?)?], false);
            let pair = self.call_pure(
                &name(if op == Glsl::Modf { Glsl::ModfStruct } else { Glsl::FrexpStruct }),
                pair,
                &operands[..1],
            )?;
            self.store_to(ids[1], self.extract(pair, &[1])?)?;
            return self.extract(pair, &[0]);
        }
        // The second argument of `llvm.abs` says whether the most negative integer gives poison.
        operands.extend((op == Glsl::SAbs).then(|| ty.int(1).zero()));
        let intrinsic = MATHS.llvm(op).and_then(|name| self.builder.try_intrinsic(name, ty, &operands));
        // GLSL's `Pow` takes no negative base, and `llvm.pow` does without this flag.
        intrinsic
            .and_then(Value::as_instruction)
            .filter(|_| op == Glsl::Pow)
            .inspect(|call| call.set_fast_math(FastMath::APPROXIMATE));
        intrinsic.map_or_else(|| self.call_pure(&name(op), ty, &operands[..ids.len()]), Ok)
    }

    fn native_atomic(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let (op, ([pointer, scope, semantics], rest)) = (instruction.op(), instruction.split()?);
        let scope = self.scope(scope).ok_or(ToLlvmError::ScopeNotConstant)?;
        let (scope, ordering) = (SYNC_SCOPES.llvm(scope).unwrap_or_default(), self.atomic_ordering(semantics)?);
        let (ty, pointer) = (self.data_type(self.pointee_of(pointer)?)?, self.pointer(pointer)?);
        let values = rest.iter().skip((op == Op::AtomicCompareExchange).into()).map(|&id| self.value_of_type(id, ty));
        let (values, alignment) = (values.collect::<Result<Vec<_>>>()?, self.module.alignment_of(ty));
        let change = |op, value| self.builder.atomic_rmw(op, pointer, value, ordering, scope);
        let access = match (op, &values[..]) {
            _ if ty.lanes().is_some() || ty.int_width().is_none() && ty.float_kind().is_none() => {
                return Err(operand_type_error(&[pointer]));
            }
            (Op::AtomicLoad, _) => self.builder.load(ty, pointer, alignment, false),
            (Op::AtomicStore, &[value]) => self.builder.store(value, pointer, alignment, false),
            (Op::AtomicIIncrement, _) if ty.int_width().is_some() => {
                return Ok(change(RmwOp::LLVMAtomicRMWBinOpAdd, ty.constant(1)));
            }
            (Op::AtomicIDecrement, _) if ty.int_width().is_some() => {
                return Ok(change(RmwOp::LLVMAtomicRMWBinOpSub, ty.constant(1)));
            }
            (Op::AtomicCompareExchange, &[desired, expected]) => {
                let exchange = self.builder.compare_exchange_in(scope, ordering, pointer, expected, desired);
                let on_failure = self.atomic_ordering(rest[0])?;
                exchange.as_instruction().inspect(|exchange| exchange.set_failure_ordering(on_failure));
                return self.extract(exchange, &[0]);
            }
            (_, &[value]) if let Some(op) = READ_MODIFY_WRITE.llvm(op) => return Ok(change(op, value)),
            _ => return Err(ToLlvmError::UnsupportedShaderAtomic { op }.into()),
        };
        self.builder.make_atomic(access, ordering, scope);
        Ok(access.value())
    }

    fn atomic_ordering(&self, semantics: Id) -> Result<Ordering> {
        let semantics = MemorySemantics::from_bits_retain(self.constant_word(semantics)?);
        if semantics.contains(MemorySemantics::VOLATILE) {
            return Err(ToLlvmError::VolatileAtomic.into());
        }
        let strongest = ORDERINGS.rows().filter(|row| semantics.intersects(row.1)).last();
        Ok(strongest.map_or(Ordering::LLVMAtomicOrderingMonotonic, |row| row.0))
    }
}
