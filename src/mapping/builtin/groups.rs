//! OpenCL C's `work_group_*` and `sub_group_*` functions.

use super::{Action, ByClass, Core};
use crate::mapping::Table;
use crate::mapping::mangling::Signature;
use crate::spirv::GroupOperation::{self, *};
use crate::spirv::Op::{self, *};
use crate::spirv::{Scope, grammar};

pub(super) const SCOPES: Table<&str, Scope> =
    Table(&[("work_group_", Scope::Workgroup), ("sub_group_", Scope::Subgroup)]);

const PLAIN: Table<&str, (Op, Option<GroupOperation>)> = Table(&[
    ("all", (GroupAll, None)),
    ("any", (GroupAny, None)),
    ("broadcast", (GroupBroadcast, None)),
    ("elect", (GroupNonUniformElect, None)),
    ("non_uniform_all", (GroupNonUniformAll, None)),
    ("non_uniform_any", (GroupNonUniformAny, None)),
    ("non_uniform_all_equal", (GroupNonUniformAllEqual, None)),
    ("non_uniform_broadcast", (GroupNonUniformBroadcast, None)),
    ("broadcast_first", (GroupNonUniformBroadcastFirst, None)),
    ("ballot", (GroupNonUniformBallot, None)),
    ("inverse_ballot", (GroupNonUniformInverseBallot, None)),
    ("ballot_bit_extract", (GroupNonUniformBallotBitExtract, None)),
    ("ballot_bit_count", (GroupNonUniformBallotBitCount, Some(Reduce))),
    ("ballot_inclusive_scan", (GroupNonUniformBallotBitCount, Some(InclusiveScan))),
    ("ballot_exclusive_scan", (GroupNonUniformBallotBitCount, Some(ExclusiveScan))),
    ("ballot_find_lsb", (GroupNonUniformBallotFindLSB, None)),
    ("ballot_find_msb", (GroupNonUniformBallotFindMSB, None)),
    ("shuffle", (GroupNonUniformShuffle, None)),
    ("shuffle_xor", (GroupNonUniformShuffleXor, None)),
    ("shuffle_up", (GroupNonUniformShuffleUp, None)),
    ("shuffle_down", (GroupNonUniformShuffleDown, None)),
    ("rotate", (GroupNonUniformRotateKHR, None)),
    ("clustered_rotate", (GroupNonUniformRotateKHR, None)),
]);

/// The first half of the name of a reduction or a scan, and whether every work-item must take part.
const COLLECTIVES: Table<&str, (GroupOperation, bool)> = Table(&[
    ("reduce_", (Reduce, true)),
    ("scan_inclusive_", (InclusiveScan, true)),
    ("scan_exclusive_", (ExclusiveScan, true)),
    ("non_uniform_reduce_", (Reduce, false)),
    ("non_uniform_scan_inclusive_", (InclusiveScan, false)),
    ("non_uniform_scan_exclusive_", (ExclusiveScan, false)),
    ("clustered_reduce_", (ClusteredReduce, false)),
]);

/// The second half of such a name, with the uniform and the non-uniform opcodes.
#[rustfmt::skip]
const ARITHMETIC: Table<&str, (ByClass<Op>, ByClass<Op>)> = Table(&[
    ("add", (ByClass::each(GroupIAdd, GroupIAdd, GroupFAdd), ByClass::each(GroupNonUniformIAdd, GroupNonUniformIAdd, GroupNonUniformFAdd))),
    ("min", (ByClass::each(GroupSMin, GroupUMin, GroupFMin), ByClass::each(GroupNonUniformSMin, GroupNonUniformUMin, GroupNonUniformFMin))),
    ("max", (ByClass::each(GroupSMax, GroupUMax, GroupFMax), ByClass::each(GroupNonUniformSMax, GroupNonUniformUMax, GroupNonUniformFMax))),
    ("mul", (ByClass::each(GroupIMulKHR, GroupIMulKHR, GroupFMulKHR), ByClass::each(GroupNonUniformIMul, GroupNonUniformIMul, GroupNonUniformFMul))),
    ("and", (ByClass::integer(GroupBitwiseAndKHR), ByClass::integer(GroupNonUniformBitwiseAnd))),
    ("or", (ByClass::integer(GroupBitwiseOrKHR), ByClass::integer(GroupNonUniformBitwiseOr))),
    ("xor", (ByClass::integer(GroupBitwiseXorKHR), ByClass::integer(GroupNonUniformBitwiseXor))),
    ("logical_and", (ByClass::integer(GroupLogicalAndKHR), ByClass::integer(GroupNonUniformLogicalAnd))),
    ("logical_or", (ByClass::integer(GroupLogicalOrKHR), ByClass::integer(GroupNonUniformLogicalOr))),
    ("logical_xor", (ByClass::integer(GroupLogicalXorKHR), ByClass::integer(GroupNonUniformLogicalXor))),
]);

pub(super) fn resolve(signature: &Signature) -> Option<Action> {
    // `cl_intel_subgroups_char` and `_short` have the functions of the capability `Groups` under names of their own.
    if let Some(name) = signature.name.strip_prefix("intel_sub_group_") {
        let core = instruction(Scope::Subgroup, name, signature);
        return core.filter(|core| (GroupBroadcast..=GroupSMax).contains(&core.op)).map(Action::Core);
    }
    let (scope, name) = SCOPES.strip_prefix(signature.name)?;
    instruction(scope, name, signature).map(Action::Core)
}

fn instruction(scope: Scope, name: &str, signature: &Signature) -> Option<Core> {
    let (op, group_operation) = PLAIN.spirv(name).or_else(|| {
        let ((operation, is_uniform), name) = COLLECTIVES.strip_prefix(name)?;
        let (uniform, non_uniform) = ARITHMETIC.spirv(name)?;
        Some((if is_uniform { uniform } else { non_uniform }.get(signature.scalar(0)?)?, Some(operation)))
    })?;
    Some(Core { group_operation, ..Core::scoped(op, scope) })
}

/// The name of the function for this instruction. This is the inverse of [`resolve`].
pub(super) fn spell(scope: Scope, op: Op, group_operation: Option<GroupOperation>) -> Option<std::string::String> {
    let name = PLAIN.llvm((op, group_operation)).map(str::to_owned).or_else(|| {
        let (name, (uniform, _)) = ARITHMETIC.rows().find(|(_, (uniform, other))| uniform.has(op) || other.has(op))?;
        Some(format!("{}{name}", COLLECTIVES.llvm((group_operation?, uniform.has(op)))?))
    })?;
    // Only sub-groups have the non-uniform functions.
    let exists = scope == Scope::Subgroup || !grammar::class(op).opname.contains("NonUniform");
    exists.then_some(format!("{}{name}", SCOPES.llvm(scope)?))
}
