//! Translates OpenCL C's atomics, barriers and fences.
//!
//! OpenCL C numbers its orders, scopes and fence flags differently from SPIR-V. A constant is renumbered at once. For
//! any other value we write instructions that renumber it at run time.

use crate::diagnostic::Result;
use crate::llvm::{Call, Value};
use crate::mapping::Table;
use crate::mapping::atomics::{FENCE_FLAGS, MEMORY_ORDERS, MEMORY_SCOPES, operand_counts, ordered_memory};
use crate::mapping::builtin::{Builtin, reads_pointee_type};
use crate::spirv::{MemorySemantics, Op, Operand, Scope, TypeDef, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::body::Atomic;
use crate::to_spirv::operands::argument;

/// A scope or memory semantics, folded as far as it is constant.
#[derive(Clone, Copy)]
enum Folded {
    Constant(u32),
    Computed(Typed),
}

const SEQUENTIAL: Folded = Folded::Constant(MemorySemantics::SEQUENTIALLY_CONSISTENT.bits());

impl<'c> Walker<'_, 'c> {
    pub fn atomic_builtin(
        &mut self,
        call: Call<'c>,
        builtin: &Builtin<'c>,
        op: Op,
        negate: bool,
        legacy: bool,
    ) -> Result<Option<Typed>> {
        let [value_count, order_count] = operand_counts(op).map(|count| count as u32);
        let pointer = self.builtin_argument(call, builtin, 0)?;
        let pointer = if reads_pointee_type(op) { self.typed(pointer)? } else { pointer };
        let memory = ordered_memory(call.operand(0).strip_casts().ty().address_space().unwrap_or_default());
        let (default_order, default_scope) =
            if legacy { (Folded::Constant(0), Scope::Workgroup) } else { (SEQUENTIAL, Scope::Device) };
        let mut semantics = Vec::new();
        for index in 0..order_count {
            let order = self.renumber(call.argument(1 + value_count + index), &MEMORY_ORDERS, default_order)?;
            semantics.push(self.union(order, Folded::Constant(memory.bits()))?);
        }
        let scope = self.scope(call.argument(1 + value_count + order_count), default_scope)?;
        let atomic = Atomic { pointer, scope, semantics };

        let mut values =
            (1..=value_count).map(|index| self.builtin_argument(call, builtin, index)).collect::<Result<Vec<_>>>()?;
        if negate {
            values[0] = self.emit_on(Op::FNegate, values[0].ty, &values)?;
        }
        let result = match op {
            Op::AtomicCompareExchange if legacy => Some(self.compare_exchange(&atomic, values[0], values[1])?.0),
            Op::AtomicCompareExchange => Some(self.compare_exchange_in_place(call, atomic, values[1])?),
            _ => self.atomic(op, &atomic, &values)?,
        };
        match result {
            Some(flag) if *self.spirv.definition(flag.ty) == TypeDef::Bool => {
                let ty = self.ty(call.ty())?;
                self.truth_value(flag, ty).map(Some)
            }
            _ => Ok(result),
        }
    }

    /// C11's compare-exchange, which loads the expected value through a pointer and stores the old value there.
    fn compare_exchange_in_place(&mut self, call: Call<'c>, mut atomic: Atomic, mut desired: Typed) -> Result<Typed> {
        // The instruction takes integers only, and C11 compares bits.
        if let TypeDef::Float(width) | TypeDef::Encoded(width, _) = *self.spirv.definition(desired.ty) {
            let bits = self.spirv.int_type(width)?;
            desired = self.emit_on(Op::Bitcast, bits, &[desired])?;
            atomic.pointer = self.pointer_as(call.operand(0), bits)?;
        }
        let slot = self.pointer_as(call.operand(1), desired.ty)?;
        let expected = self.emit_on(Op::Load, desired.ty, &[slot])?;
        let (old, succeeded) = self.compare_exchange(&atomic, expected, desired)?;
        self.emit_statement(Op::Store, vec![slot.into(), old.into()])?;
        Ok(succeeded)
    }

    pub fn atomic_init(&mut self, call: Call<'c>, builtin: &Builtin<'c>) -> Result<()> {
        let operands = vec![self.builtin_argument(call, builtin, 0)?.into(), self.value(argument(call, 1)?)?.into()];
        self.emit_statement(Op::Store, operands)
    }

    pub fn barrier(&mut self, call: Call<'c>, execution: Scope) -> Result<()> {
        let memory = self.fence_flags(argument(call, 0)?)?;
        let order = if matches!(memory, Folded::Constant(0)) { memory } else { SEQUENTIAL };
        let semantics = self.union(memory, order)?;
        self.emit_barrier(call, Op::ControlBarrier, execution, semantics)
    }

    /// One half of a split barrier. The arrival releases, and the wait acquires.
    pub fn split_barrier(&mut self, call: Call<'c>, op: Op) -> Result<()> {
        let order =
            if op == Op::ControlBarrierArriveINTEL { MemorySemantics::RELEASE } else { MemorySemantics::ACQUIRE };
        let memory = self.fence_flags(argument(call, 0)?)?;
        let semantics = self.union(memory, Folded::Constant(order.bits()))?;
        self.emit_barrier(call, op, Scope::Workgroup, semantics)
    }

    fn emit_barrier(&mut self, call: Call<'c>, op: Op, execution: Scope, semantics: Typed) -> Result<()> {
        let (execution, scope) = (self.spirv.word(execution as u32)?, self.scope(call.argument(1), Scope::Workgroup)?);
        let operands =
            vec![Operand::IdScope(execution.id), Operand::IdScope(scope.id), Operand::IdMemorySemantics(semantics.id)];
        self.emit_statement(op, operands)
    }

    pub fn fence(&mut self, call: Call<'c>, order: Option<MemorySemantics>) -> Result<()> {
        let memory = self.fence_flags(argument(call, 0)?)?;
        let default = order.map_or(SEQUENTIAL, |order| Folded::Constant(order.bits()));
        let order = self.renumber(call.argument(1), &MEMORY_ORDERS, default)?;
        let (semantics, scope) = (self.union(memory, order)?, self.scope(call.argument(2), Scope::Workgroup)?);
        self.emit_statement(
            Op::MemoryBarrier,
            vec![Operand::IdScope(scope.id), Operand::IdMemorySemantics(semantics.id)],
        )
    }

    /// `get_fence`.
    pub fn fence_of(&mut self, call: Call<'c>) -> Result<Typed> {
        // The bits for local and global memory lie side by side in both numberings.
        let shift = self.spirv.word(MemorySemantics::WORKGROUP_MEMORY.bits().trailing_zeros())?;
        let pointer = self.value(argument(call, 0)?)?;
        let semantics = self.emit_on(Op::GenericPtrMemSemantics, shift.ty, &[pointer])?;
        self.emit_on(Op::ShiftRightLogical, shift.ty, &[semantics, shift])
    }

    fn scope(&mut self, argument: Option<Value<'c>>, default: Scope) -> Result<Typed> {
        let scope = self.renumber(argument, &MEMORY_SCOPES, Folded::Constant(default as u32))?;
        if let Folded::Constant(scope) = scope {
            self.require_scope(Some(scope))?;
        }
        self.materialize(scope)
    }

    fn materialize(&mut self, word: Folded) -> Result<Typed> {
        match word {
            Folded::Constant(value) => self.spirv.word(value),
            Folded::Computed(value) => Ok(value),
        }
    }

    fn union(&mut self, a: Folded, b: Folded) -> Result<Typed> {
        if let (Folded::Constant(a), Folded::Constant(b)) = (a, b) {
            return self.spirv.word(a | b);
        }
        let operands = [self.materialize(a)?, self.materialize(b)?];
        self.emit_on(Op::BitwiseOr, operands[0].ty, &operands)
    }

    /// Renumbers an optional argument by `table`. The last row serves for any number that the table lacks.
    fn renumber(&mut self, argument: Option<Value<'c>>, table: &Table<u32, u32>, default: Folded) -> Result<Folded> {
        let Some((argument, (last, rows))) = argument.zip(table.0.split_last()) else { return Ok(default) };
        if let Some(number) = argument.as_word() {
            return Ok(Folded::Constant(table.spirv(number).unwrap_or(last.1)));
        }
        let (value, bool_type) = (self.value(argument)?, self.spirv.ty(TypeDef::Bool)?);
        let mut result = self.spirv.word(last.1)?;
        for &(from, to) in rows {
            let (from, to) = (self.spirv.constant(value.ty, from.into())?, self.spirv.word(to)?);
            let is_this = self.emit_on(Op::IEqual, bool_type, &[value, from])?;
            result = self.emit_on(Op::Select, to.ty, &[is_this, to, result])?;
        }
        Ok(Folded::Computed(result))
    }

    fn fence_flags(&mut self, flags: Value<'c>) -> Result<Folded> {
        if let Some(flags) = flags.as_word() {
            return Ok(Folded::Constant(
                FENCE_FLAGS.rows().filter(|row| flags & row.0 != 0).map(|row| row.1.bits()).sum(),
            ));
        }
        let (flags, none) = (self.value(flags)?, self.spirv.word(0)?);
        let mut result = none;
        for &(flag, memory) in FENCE_FLAGS.rows() {
            let (flag, memory) = (self.spirv.constant(flags.ty, flag.into())?, self.spirv.word(memory.bits())?);
            let bit = self.emit_on(Op::BitwiseAnd, flags.ty, &[flags, flag])?;
            let is_set = self.number_as_bool(bit)?;
            let part = self.emit_on(Op::Select, none.ty, &[is_set, memory, none])?;
            result = self.emit_on(Op::BitwiseOr, none.ty, &[result, part])?;
        }
        Ok(Folded::Computed(result))
    }
}
