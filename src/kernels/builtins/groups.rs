//! What the work-items of a group do together: copies, votes, broadcasts, reductions and scans.

use super::Lowering;
use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::control::{counted_loop, do_while, if_then};
use crate::legalize::rewrite::{Site, number};
use crate::llvm::IntPredicate::{LLVMIntEQ, LLVMIntULE, LLVMIntULT};
use crate::llvm::{Builder, Function, Instruction, Opcode, Type, Value};
use crate::mapping::Table;
use crate::mapping::address_space::LOCAL;
use crate::mapping::builtin::{Builtin, Core};
use crate::mapping::opaque::EVENT;
use crate::spirv::Op::{self, *};
use crate::spirv::{GroupOperation, MemorySemantics, Scope};

/// How many work-items share their values at a time. A workgroup's size is not known, so it takes turns.
const TURN: u64 = 64;

/// Each instruction that all work-items of a group must reach, with the one that Vulkan has for a subgroup.
const COLLECTIVES: Table<Op, Op> = Table(&[
    (GroupAll, GroupNonUniformAll),
    (GroupAny, GroupNonUniformAny),
    (GroupBroadcast, GroupNonUniformShuffle),
    (GroupIAdd, GroupNonUniformIAdd),
    (GroupFAdd, GroupNonUniformFAdd),
    (GroupSMin, GroupNonUniformSMin),
    (GroupUMin, GroupNonUniformUMin),
    (GroupFMin, GroupNonUniformFMin),
    (GroupSMax, GroupNonUniformSMax),
    (GroupUMax, GroupNonUniformUMax),
    (GroupFMax, GroupNonUniformFMax),
    (GroupIMulKHR, GroupNonUniformIMul),
    (GroupFMulKHR, GroupNonUniformFMul),
    (GroupBitwiseAndKHR, GroupNonUniformBitwiseAnd),
    (GroupBitwiseOrKHR, GroupNonUniformBitwiseOr),
    (GroupBitwiseXorKHR, GroupNonUniformBitwiseXor),
    (GroupLogicalAndKHR, GroupNonUniformLogicalAnd),
    (GroupLogicalOrKHR, GroupNonUniformLogicalOr),
    (GroupLogicalXorKHR, GroupNonUniformLogicalXor),
]);

pub fn is_collective(op: Op) -> bool {
    COLLECTIVES.spirv(op).is_some()
}

impl<'c> Lowering<'_, 'c> {
    pub fn collective(&mut self, site: &Site<'_, 'c>, core: Core, arguments: &[Value<'c>]) -> Option<Value<'c>> {
        let (op, ty, mut arguments) = (core.op, site.instruction.ty(), arguments.iter().copied());
        let scope = core.scope.or_else(|| Scope::from_u32(arguments.next()?.as_word()?))?;
        let operation = match op {
            GroupAll | GroupAny | GroupBroadcast => None,
            _ => Some(core.group_operation.or_else(|| GroupOperation::from_u32(arguments.next()?.as_word()?))?),
        };
        let is_logical =
            matches!(op, GroupAll | GroupAny | GroupLogicalAndKHR | GroupLogicalOrKHR | GroupLogicalXorKHR);
        let value = arguments.next().filter(|value| !is_logical || value.ty().int_width().is_some())?;
        let value = if is_logical { site.not(site.is_zero(value)) } else { value };
        let lanes = |id: Value<'c>| (0..id.ty().lanes().unwrap_or(1)).map(move |lane| site.lane(id, lane));
        let ids = arguments.flat_map(lanes).map(|id| id.ty().int_width().map(|_| site.resize(id, 32, false)));
        let ids = ids.collect::<Option<Vec<_>>>()?;

        let result = if scope == Scope::Subgroup {
            let head = [Some(scope as u32), operation.map(|operation| operation as u32)];
            let head = head.into_iter().flatten().map(|word| site.int(32).constant(word.into()));
            site.spirv(
                &format!("{:?}", COLLECTIVES.spirv(op)?),
                value.ty(),
                &Vec::from_iter(head.chain([value]).chain(ids)),
            )
        } else if op == GroupBroadcast {
            let source = self.work_items.linear(site, &ids);
            self.fold_workgroup(
                site,
                value,
                value,
                |_, index| site.compare(LLVMIntEQ, index, source),
                |_, theirs| theirs,
            )
        } else {
            let (identity, combine) = arithmetic(op, value.ty())?;
            let counts = |own, index| match operation {
                Some(GroupOperation::InclusiveScan) => site.compare(LLVMIntULE, index, own),
                Some(GroupOperation::ExclusiveScan) => site.compare(LLVMIntULT, index, own),
                _ => site.int(1).constant(1),
            };
            self.fold_workgroup(site, value, identity, counts, |sum, theirs| match combine {
                Combine::Binary(opcode) => site.binary(opcode, sum, theirs),
                Combine::Intrinsic(name) => site.intrinsic(name, &[sum, theirs]),
            })
        };
        if is_logical { Some(site.resize(result, ty.int_width()?, false)) } else { Some(result) }
    }

    /// Combines, in their order, the values of those work-items that count. `counts` takes our own index and theirs.
    fn fold_workgroup(
        &mut self,
        builder: &Builder<'c>,
        value: Value<'c>,
        identity: Value<'c>,
        counts: impl Fn(Value<'c>, Value<'c>) -> Value<'c>,
        combine: impl Fn(Value<'c>, Value<'c>) -> Value<'c>,
    ) -> Value<'c> {
        let (module, ty) = (builder.module(), value.ty());
        let name = format!("spirv.turn.{ty}");
        let slots = module.global(&name).unwrap_or_else(|| module.add_global(ty.array(TURN), LOCAL));
        slots.set_name(name.as_bytes());
        let (own, total) = (self.work_items.local_index(builder), self.work_items.local_count(builder));
        let (slot, alignment) = (|index| builder.offset(ty, slots.value(), index), module.alignment_of(ty));
        let mut wait = || self.barrier(builder, Some(Scope::Workgroup), Scope::Workgroup, LOCAL_BARRIER);
        let [result, _] = do_while(builder, [identity, own.ty().zero()], |[sum, first]| {
            let (place, turn) = (builder.sub(own, first), number(own, TURN));
            if_then(builder, builder.compare(LLVMIntULT, place, turn), [], || {
                builder.store(value, slot(place), alignment, false);
                []
            });
            wait();
            let count = builder.intrinsic("umin", &[builder.sub(total, first), turn]);
            let [sum, _] = do_while(builder, [sum, own.ty().zero()], |[sum, place]| {
                let theirs = builder.load(ty, slot(place), alignment, false).value();
                let sum = builder.select(counts(own, builder.add(first, place)), combine(sum, theirs), sum);
                let next = builder.add(place, number(place, 1u8));
                ([sum, next], builder.compare(LLVMIntULT, next, count))
            });
            wait();
            let next = builder.add(first, turn);
            ([sum, next], builder.compare(LLVMIntULT, next, total))
        });
        result
    }

    /// A copy between global and local memory, whose arguments start at `first`. The work-items share it, and do it at once.
    pub fn async_copy(
        &mut self,
        site: &Site<'_, 'c>,
        builtin: &Builtin<'c>,
        first: u32,
        strided: bool,
    ) -> Option<Value<'c>> {
        let (call, module) = (site.as_call(), site.module());
        let [to, from] = [first, first + 1].map(|index| call.argument(index).filter(|it| it.ty().is_pointer()));
        let word = |index| {
            call.argument(index).filter(|it| it.ty().int_width().is_some()).map(|it| site.resize(it, 32, false))
        };
        let (to, from, count, element) = (to?, from?, word(first + 2)?, builtin.pointee(call, first)?);
        let stride = if strided { word(first + 3)? } else { number(count, 1u8) };
        let (own, total) = (self.work_items.local_index(site), self.work_items.local_count(site));
        let rest = site.intrinsic("usub.sat", &[count, own]);
        let rounds = site.binary(Opcode::UDiv, site.add(rest, site.sub(total, number(total, 1u8))), total);
        counted_loop(site, rounds, |round| {
            let index = site.add(own, site.mul(round, total));
            let [to, from] = [to, from].map(|start| {
                let is_local = start.ty().address_space() == Some(LOCAL);
                site.offset(element, start, if is_local { index } else { site.mul(index, stride) })
            });
            site.copy_memory(to, from, number(index, module.size_of(element)), module.alignment_of(element), false);
        });
        call.ty().is_sized().then(|| call.ty().zero_or_undefined())
    }

    /// `wait_group_events`.
    pub fn wait_for_copies(&mut self, builder: &Builder<'c>) -> Value<'c> {
        let semantics = LOCAL_BARRIER | MemorySemantics::CROSS_WORKGROUP_MEMORY;
        self.barrier(builder, Some(Scope::Workgroup), Scope::Workgroup, semantics)
    }
}

const LOCAL_BARRIER: MemorySemantics = MemorySemantics::ACQUIRE_RELEASE.union(MemorySemantics::WORKGROUP_MEMORY);

#[derive(Clone, Copy)]
enum Combine {
    Binary(Opcode),
    Intrinsic(&'static str),
}

/// The identity and the operation of a reduction, if it takes this type.
fn arithmetic(op: Op, ty: Type<'_>) -> Option<(Value<'_>, Combine)> {
    use Combine::*;
    let float = |value| ty.float_kind().map(|_| ty.float_constant(value));
    Some(match (op, ty.int_width()) {
        (GroupFAdd, _) => (float(0.0)?, Binary(Opcode::FAdd)),
        (GroupFMulKHR, _) => (float(1.0)?, Binary(Opcode::FMul)),
        (GroupFMin, _) => (float(f64::INFINITY)?, Intrinsic("minnum")),
        (GroupFMax, _) => (float(f64::NEG_INFINITY)?, Intrinsic("maxnum")),
        (_, None | Some(65..)) => return None,
        (GroupIAdd, _) => (ty.zero(), Binary(Opcode::Add)),
        (GroupIMulKHR, _) => (ty.constant(1), Binary(Opcode::Mul)),
        (GroupSMin, Some(bits)) => (ty.low_bits(bits - 1), Intrinsic("smin")),
        (GroupSMax, Some(bits)) => (ty.constant(1 << (bits - 1)), Intrinsic("smax")),
        (GroupUMin, _) => (ty.all_ones(), Intrinsic("umin")),
        (GroupUMax, _) => (ty.zero(), Intrinsic("umax")),
        (GroupAll | GroupBitwiseAndKHR | GroupLogicalAndKHR, _) => (ty.all_ones(), Binary(Opcode::And)),
        (GroupAny | GroupBitwiseOrKHR | GroupLogicalOrKHR, _) => (ty.zero(), Binary(Opcode::Or)),
        _ => (ty.zero(), Binary(Opcode::Xor)),
    })
}

/// Erases the loads and stores of events. Each copy is over when it has been issued, so an event says nothing.
pub fn remove_events(function: Function) {
    let moves_event = |found: &Instruction| found.access().is_some_and(|(_, ty)| ty.name() == Some(EVENT.as_bytes()));
    Vec::from_iter(function.instructions().filter(moves_event)).into_iter().for_each(Instruction::erase);
}
