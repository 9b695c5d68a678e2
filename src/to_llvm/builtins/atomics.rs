//! Atomics, barriers and fences as OpenCL C's functions.
//!
//! OpenCL C numbers memory orders, scopes and fence flags differently from SPIR-V. We emit code to convert them, which
//! folds away for a constant. OpenCL C 1.2 has no orders or scopes and its atomics are relaxed, so a stronger atomic
//! gets LLVM's `fence` before or after it.

use super::calls::{Argument, Dialect, Effect};
use crate::diagnostic::Result;
use crate::llvm::{FloatKind, IntPredicate, Opcode, Type, Value};
use crate::mapping::address_space;
use crate::mapping::atomics::{FENCE_FLAGS, MEMORY_ORDERS, MEMORY_SCOPES, ORDERINGS, is_atomic};
use crate::mapping::builtin::{Action, spelling};
use crate::mapping::mangling::Parameter;
use crate::options::Environment;
use crate::spirv::read::Inst;
use crate::spirv::{Id, MemorySemantics, Op, Scope, grammar};
use crate::to_llvm::Walker;
use crate::to_llvm::values::operand_type_error;

/// An atomic instruction's operands.
struct Atomic<'w, 'c> {
    op: Op,
    pointer: Argument<'c>,
    scope: Id,
    /// The memory semantics. A compare-exchange has a second operand, for when the comparison fails.
    semantics: &'w [Id],
    /// The value operands in OpenCL C's order, which has the expected value first.
    values: Vec<Value<'c>>,
    /// The type of the value in memory.
    ty: Type<'c>,
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn atomic(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let op = match instruction.op() {
            Op::ControlBarrier => return self.barrier(instruction),
            Op::MemoryBarrier => return self.fence(instruction).map(Some),
            Op::AtomicCompareExchangeWeak => Op::AtomicCompareExchange,
            op if is_atomic(op) => op,
            _ => return Ok(None),
        };
        let ([pointer, scope], rest) = instruction.split()?;
        let (semantics, values) = rest.split_at(if op == Op::AtomicCompareExchange { 2 } else { 1 });
        let values = Vec::from_iter(self.values(values)?.into_iter().rev());
        let ty = match (op, values.first()) {
            (Op::AtomicFlagTestAndSet | Op::AtomicFlagClear, _) => self.module.int(32),
            (_, Some(value)) => value.ty(),
            (_, None) => self.result_type(instruction)?,
        };
        // OpenCL C has no atomics on vectors.
        if ty.lanes().is_some() {
            return Ok(None);
        }
        let is_number = ty.int_width().is_some() || ty.float_kind().is_some();
        if !is_number || values.iter().any(|value| value.ty() != ty) {
            return Err(operand_type_error(&[ty.poison()]));
        }
        self.pointer(pointer)?;
        let pointer = self.argument(pointer, Dialect::OpenCl)?.qualified(|pointee| pointee.is_volatile = true);
        let atomic = Atomic { op, pointer, scope, semantics, values, ty };
        // OpenCL C 1.2 has no 16-bit atomics, so these use the C11-style functions that `cl_ext_float_atomics` has for
        // `half`.
        let moves_half = ty.float_kind() == Some(FloatKind::Half)
            && matches!(op, Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange);
        if self.options.environment == Environment::OpenCl12 && !moves_half {
            self.fence_around(semantics, MemorySemantics::RELEASE, op != Op::AtomicLoad);
            let result = self.legacy_atomic(atomic)?;
            self.fence_around(semantics, MemorySemantics::ACQUIRE, grammar::has_result(op));
            Ok(result)
        } else {
            self.explicit_atomic(atomic)
        }
    }

    /// Emits the fence for one `side` of a relaxed atomic: the release before it, or the acquire after it. `applies`
    /// says whether the operation can have that ordering. Semantics that are not constant count as the strongest.
    fn fence_around(&self, semantics: &[Id], side: MemorySemantics, applies: bool) {
        let words = semantics.iter().map(|&id| self.constant_word(id).unwrap_or(u32::MAX));
        let asked = MemorySemantics::from_bits_truncate(words.fold(0, |all, word| all | word));
        let order = if asked.contains(MemorySemantics::SEQUENTIALLY_CONSISTENT) {
            MemorySemantics::SEQUENTIALLY_CONSISTENT
        } else if applies && asked.intersects(side | MemorySemantics::ACQUIRE_RELEASE) {
            side
        } else {
            return;
        };
        ORDERINGS.llvm(order).inspect(|&ordering| self.builder.fence(ordering));
    }

    /// An atomic as a function of OpenCL C 1.2.
    fn legacy_atomic(
        &mut self,
        Atomic { op, pointer, mut values, ty, .. }: Atomic<'_, 'c>,
    ) -> Result<Option<Value<'c>>> {
        // OpenCL C 1.2 has no atomic load, store or flag. A load becomes an addition of zero, and the others an
        // exchange.
        let bits = ty.int(self.module.bits_in(ty) as u32);
        // `atomic_xchg` takes a `float`, but other float types must be exchanged as integers.
        let exchanged = if ty.float_kind() == Some(FloatKind::Float) { ty } else { bits };
        let (called, operand, used) = match op {
            Op::AtomicLoad => (Op::AtomicIAdd, Some(bits.zero()), bits),
            Op::AtomicStore | Op::AtomicExchange => {
                values[0] = self.cast(Opcode::BitCast, values[0], exchanged)?;
                (Op::AtomicExchange, None, exchanged)
            }
            Op::AtomicFlagTestAndSet => (Op::AtomicExchange, Some(ty.constant(1)), ty),
            Op::AtomicFlagClear => (Op::AtomicExchange, Some(ty.zero()), ty),
            _ => (op, None, ty),
        };
        values.extend(operand);
        let Some(name) = spelling::atomic(called, true) else { return Ok(None) };
        let name = format!("{}{name}", if used.int_width() == Some(64) { "atom_" } else { "atomic_" });
        let pointer = pointer.pointing_to(Argument::new(used.zero()).parameter);
        let arguments = with_sign(op, [pointer].into_iter().chain(values.into_iter().map(Argument::new)));
        let old = self.call_mangled(&name, used, &arguments, Effect::Unknown)?;
        if op == Op::AtomicFlagTestAndSet { self.is_nonzero(old) } else { self.cast(Opcode::BitCast, old, ty) }
            .map(Some)
    }

    /// An atomic as one of the `atomic_*_explicit` functions of OpenCL C 2.0.
    fn explicit_atomic(
        &mut self,
        Atomic { op, pointer, scope, semantics, mut values, ty }: Atomic<'_, 'c>,
    ) -> Result<Option<Value<'c>>> {
        let op = match op {
            Op::AtomicIIncrement | Op::AtomicIDecrement if ty.int_width().is_some() => {
                values.push(ty.constant(1));
                if op == Op::AtomicIIncrement { Op::AtomicIAdd } else { Op::AtomicISub }
            }
            _ => op,
        };
        let Some(name) = spelling::atomic(op, false) else { return Ok(None) };
        let held = Argument::new(ty.zero()).parameter;
        let mut arguments = vec![self.cast_to_generic(pointer.pointing_to(Parameter::Atomic(Box::new(held.clone()))))?];
        // C11's compare-exchange takes the expected value through a pointer, and stores the old value there.
        let slot = (op == Op::AtomicCompareExchange).then(|| self.spill(values.remove(0)));
        if let Some(value) = slot {
            arguments.push(self.cast_to_generic(Argument {
                value,
                parameter: held.behind_pointer(self.map_address_space(address_space::PRIVATE)),
            })?);
        }
        let mut arguments = with_sign(op, arguments.into_iter().chain(values.into_iter().map(Argument::new)));
        for &semantics in semantics {
            arguments.push(self.memory_order(semantics)?);
        }
        arguments.push(self.memory_scope(scope)?);
        let result = match op {
            Op::AtomicStore | Op::AtomicFlagClear => self.void(),
            Op::AtomicCompareExchange | Op::AtomicFlagTestAndSet => ty.int(1),
            _ => ty,
        };
        let result = self.call_mangled(&format!("atomic_{name}_explicit"), result, &arguments, Effect::Unknown)?;
        Ok(Some(slot.map_or(result, |slot| self.plain_load(ty, slot))))
    }

    fn barrier(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        let [execution, scope, semantics] = instruction.first()?;
        let Some(execution) = self.scope(execution) else { return Ok(None) };
        let Some(name) = spelling::of(Action::Barrier(execution)) else { return Ok(None) };
        let mut arguments = vec![self.fence_flags(semantics)?];
        // OpenCL C 1.2 has no scopes. Its barriers, including those of `cl_intel_subgroups`, order memory for the
        // work-group.
        let is_legacy = self.options.environment == Environment::OpenCl12
            && (execution == Scope::Workgroup || matches!(self.scope(scope), Some(Scope::Workgroup | Scope::Subgroup)));
        if !is_legacy {
            arguments.push(self.memory_scope(scope)?);
        }
        let name = if is_legacy && execution == Scope::Workgroup { "barrier" } else { name };
        self.call_mangled(name, self.void(), &arguments, Effect::Convergent).map(Some)
    }

    fn fence(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let [scope, semantics] = instruction.first()?;
        let mut arguments = vec![self.fence_flags(semantics)?];
        let is_legacy = self.options.environment == Environment::OpenCl12;
        if !is_legacy {
            arguments.extend([self.memory_order(semantics)?, self.memory_scope(scope)?]);
        }
        let name = spelling::of(Action::Fence(is_legacy.then_some(MemorySemantics::ACQUIRE_RELEASE)));
        self.call_mangled(name.unwrap_or_default(), self.void(), &arguments, Effect::Unknown)
    }

    fn word_operand(&mut self, id: Id) -> Result<Value<'c>> {
        let value = self.integer(id)?;
        Ok(self.builder.resize(value, 32, false))
    }

    fn has_bits(&self, word: Value<'c>, bits: u32) -> Value<'c> {
        self.builder.compare(IntPredicate::LLVMIntNE, self.builder.and(word, self.int32(bits)), self.int32(0))
    }

    pub fn memory_scope(&mut self, id: Id) -> Result<Argument<'c>> {
        let (scope, widest) =
            (self.word_operand(id)?, MEMORY_SCOPES.llvm(Scope::CrossDevice as u32).unwrap_or_default());
        let renumbered = MEMORY_SCOPES.rows().fold(self.int32(widest), |other, &(number, known)| {
            self.builder.select(
                self.builder.compare(IntPredicate::LLVMIntEQ, scope, self.int32(known)),
                self.int32(number),
                other,
            )
        });
        Ok(Argument::named(renumbered, "memory_scope"))
    }

    fn memory_order(&mut self, id: Id) -> Result<Argument<'c>> {
        let semantics = self.word_operand(id)?;
        let strongest = MEMORY_ORDERS.rows().fold(self.int32(0), |weaker, &(number, bit)| {
            self.builder.select(self.has_bits(semantics, bit), self.int32(number), weaker)
        });
        Ok(Argument::named(strongest, "memory_order"))
    }

    pub fn fence_flags(&mut self, id: Id) -> Result<Argument<'c>> {
        let semantics = self.word_operand(id)?;
        let flags = FENCE_FLAGS.rows().fold(self.int32(0), |flags, &(flag, memory)| {
            self.builder.or(
                flags,
                self.builder.select(self.has_bits(semantics, memory.bits()), self.int32(flag), self.int32(0)),
            )
        });
        Ok(Argument::new(flags).unsigned())
    }
}

fn with_sign<'c>(op: Op, arguments: impl Iterator<Item = Argument<'c>>) -> Vec<Argument<'c>> {
    let is_unsigned = matches!(op, Op::AtomicUMin | Op::AtomicUMax);
    arguments.map(|argument| if is_unsigned { argument.unsigned() } else { argument }).collect()
}
