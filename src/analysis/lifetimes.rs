//! Escape analysis. It checks that a `Function` variable can replace memory that LLVM keeps for longer, such as a
//! global constant, or allocates more often, such as an `alloca` in a loop.

use rustc_hash::FxHashSet;

use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::llvm::Opcode::*;
use crate::llvm::{self, AttributeSite, Block, Function, Instruction, Module, Value};
use crate::mapping::builtin::Builtin;

/// Whether an instruction's result may hold a pointer that one of its operands holds.
fn may_carry_pointer(instruction: Instruction) -> bool {
    let ty = instruction.ty();
    ty.scalar().is_pointer() || ty.is_aggregate()
}

/// The `alloca` that an address is derived from by casts and `getelementptr`s, if there is one.
fn variable_of(address: Value) -> Option<Instruction> {
    let step = |pointer: &Instruction<'_>| matches!(pointer.opcode(), GetElementPtr | AddrSpaceCast | BitCast);
    let mut steps = std::iter::successors(address.as_instruction(), |pointer| {
        step(pointer).then(|| pointer.operand(0).as_instruction())?
    });
    steps.find(|pointer| pointer.opcode() == Alloca)
}

/// An instruction through which the address of `variable` may outlive its function.
///
/// Every body must be loaded. This follows the address into the functions that it is passed to, and into the variables that it is stored in.
pub fn find_escape<'c>(variable: Value<'c>, owner: Function<'c>) -> Option<Instruction<'c>> {
    // Each value, with whether it is the address of a variable that holds the pointer.
    let (mut seen, mut pending) = (FxHashSet::default(), vec![(variable, false)]);
    while let Some((value, is_holder)) = pending.pop() {
        if !seen.insert((value, is_holder)) {
            continue;
        }
        for user in value.users().filter_map(Value::as_instruction) {
            let callee = user.as_call().and_then(|call| call.function());

            let is_copy = callee.and_then(Function::intrinsic_name).is_some_and(|name| name.starts_with("mem"));
            let destination = match user.opcode() {
                Ret if user.block().function() == owner && !is_holder => return Some(user),
                _ if let Some((stored, address)) = written(user)
                    && stored == value =>
                {
                    Some(address)
                }
                Call if is_copy && is_holder && user.operand(1) == value => Some(user.operand(0)),
                _ => None,
            };
            match destination.map(variable_of) {
                Some(Some(holder)) => pending.push((holder.value(), true)),
                Some(None) => return Some(user),
                None if user.opcode() == Load => {
                    pending.extend(
                        [(user.value(), false), (user.value(), true)]
                            .into_iter()
                            .filter(|_| is_holder && may_carry_pointer(user)),
                    );
                }
                None => pending.extend(may_carry_pointer(user).then_some((user.value(), is_holder))),
            }
            let passed = callee.into_iter().flat_map(|callee| callee.parameters().zip(user.operands()));
            pending
                .extend(passed.filter(|&(_, argument)| argument == value).map(|(parameter, _)| (parameter, is_holder)));
        }
    }
    None
}

/// Refuses an `alloca` in a loop whose address is kept for a later iteration. LLVM allocates new memory in each
/// iteration and SPIR-V has one variable for all iterations, and such an address would show the difference.
pub fn check_variables_in_loops<'c>(module: Module<'c>, variables: &[Instruction<'c>]) -> Result<()> {
    let Some(function) = variables.first().map(|first| first.block().function()) else { return Ok(()) };
    // A front end frees such memory at the end of each iteration, with `llvm.stackrestore` or `llvm.lifetime.end`.
    let calls = |name| move |found: &Instruction| found.as_call().and_then(|call| call.intrinsic_name()) == Some(name);
    let restores = FxHashSet::from_iter(function.instructions().filter(calls("stackrestore")).map(Instruction::block));
    let is_freed = |variable: Instruction<'c>| {
        let ends = variable.users().filter_map(Value::as_instruction).filter(calls("lifetime.end"));
        let (home, ends) = (variable.block(), FxHashSet::from_iter(ends.map(Instruction::block)));
        let frees = |block| restores.contains(&block) || ends.contains(&block);
        frees(home) || !leads_to(home, home, frees)
    };
    match variables.iter().find(|&&variable| outlives_iteration(module, variable) && !is_freed(variable)) {
        Some(variable) => Err(LegalizeError::AllocaOutlivesIteration.at(variable.location())),
        None => Ok(()),
    }
}

/// Whether an instruction's result is an integer from which the address `operand` can be recovered.
fn carries_address<'c>(instruction: Instruction<'c>, operand: Value<'c>) -> bool {
    let is_address = |value: Value| value.as_operation().is_some_and(|source| source.opcode() == PtrToInt);
    match instruction.opcode() {
        PtrToInt | Add | Or | Xor | Phi | Freeze | ZExt => true,
        Select => instruction.operand(0) != operand,
        Sub => instruction.operand(0) == operand && !is_address(instruction.operand(1)),
        // A mask of low bits only tests the alignment.
        And => instruction.operand(1).as_i64().is_none_or(i64::is_negative),
        _ => false,
    }
}

/// Whether the address of an `alloca` may still be held when the `alloca` runs again.
fn outlives_iteration<'c>(module: Module<'c>, variable: Instruction<'c>) -> bool {
    let (home, mut seen, mut pending) = (variable.block(), FxHashSet::default(), vec![variable.value()]);
    let (mut is_stored, mut merges) = (false, Vec::new());
    while let Some(pointer) = pending.pop() {
        for user in pointer.users().filter_map(Value::as_instruction).filter(|&user| user.opcode() != Load) {
            if written(user).is_some_and(|(value, _)| value == pointer) {
                let readers = readers_in_block(module, user);
                is_stored |= readers.is_none();
                pending.extend(readers.into_iter().flatten().filter(|&reader| seen.insert(reader)).map(|r| r.value()));
            }
            is_stored |= user.as_call().is_some_and(|call| may_keep(call, pointer));
            merges.extend((user.opcode() == Phi).then(|| user.block()));
            let carries = may_carry_pointer(user) || carries_address(user, pointer);
            pending.extend((carries && seen.insert(user)).then(|| user.value()));
        }
    }
    // A phi keeps the address if the phi can be reached without passing the `alloca`, and leads back to the `alloca`.
    let (entry, is_home) = (home.function().blocks().next(), |block| block == home);
    let is_before = |merge: Block<'c>| {
        merge == home || entry.is_some_and(|entry| leads_to(entry, merge, is_home)) && leads_to(merge, home, is_home)
    };
    is_stored && leads_to(home, home, is_home) || merges.into_iter().any(is_before)
}

/// Whether a call may store `pointer` where it outlasts the call. Only the callee's attributes count, because its body
/// may be another thread's.
fn may_keep<'c>(call: llvm::Call<'c>, pointer: Value<'c>) -> bool {
    /// The bits of `captures` that allow an access through a copy of the pointer, other than through the result.
    const PROVENANCE: u64 = 0b1100 << 4;
    let Some(callee) = call.function() else { return true };
    let keeps = |index| {
        let site = AttributeSite::Parameter(index);
        callee.attribute_value(site, "captures").is_none_or(|captures| captures & PROVENANCE != 0)
            && callee.type_attribute(site, "byval").is_none()
    };
    // A masked store or a scatter writes its first argument to memory.
    let stores_it = callee.intrinsic_name().is_some_and(|name| name.starts_with("masked.")) && call.ty().is_void();
    if stores_it && call.operand(0) == pointer {
        return true;
    }
    let is_builtin = callee.intrinsic_name().is_some() || callee.is_declaration() && Builtin::of(callee).is_some();
    !is_builtin
        && (0..).zip(call.arguments()).any(|(index, argument)| {
            argument == pointer && (index as usize >= callee.parameters().len() || keeps(index))
        })
}

/// The value that an instruction may write, and the address that it writes to.
fn written(instruction: Instruction<'_>) -> Option<(Value<'_>, Value<'_>)> {
    let (value, address) = match instruction.opcode() {
        Store => (0, 1),
        AtomicRmw => (1, 0),
        CmpXchg => (2, 0),
        _ => return None,
    };
    Some((instruction.operand(value), instruction.operand(address)))
}

/// The instructions that may read back the pointer that `writer` stores, or `None` if code outside the rest of the
/// writer's block may read it too. The pointer stays within the block in two cases: the block overwrites it, or the
/// block has every load of a variable that is used for nothing else.
fn readers_in_block<'c>(module: Module<'c>, writer: Instruction<'c>) -> Option<Vec<Instruction<'c>>> {
    let (pointer, address) = written(writer)?;
    let rest = || writer.block().instructions().skip_while(|&earlier| earlier != writer).skip(1);
    let is_reader =
        |reader: &Instruction| matches!(reader.opcode(), Load | AtomicRmw | CmpXchg) && may_carry_pointer(*reader);
    let covers = |ty| ty == pointer.ty() || pointer.ty().is_pointer() && ty == module.size_type();
    let overwrites = |store: Instruction<'c>| {
        store.opcode() == Store && store.operand(1) == address && covers(store.operand(0).ty())
    };
    // A call before the overwriting store might copy the pointer elsewhere.
    if let Some(end) = rest().find(|&later| later.opcode() == Call || overwrites(later)).filter(|&end| overwrites(end))
    {
        return Some(rest().take_while(|&later| later != end).filter(is_reader).collect());
    }
    let holder = address.as_instruction().filter(|holder| holder.opcode() == Alloca)?;
    let loads = Vec::from_iter(rest().filter(|later| later.opcode() == Load && later.operand(0) == address));
    let is_private =
        holder.users().filter_map(Value::as_instruction).all(|user| user == writer || loads.contains(&user));
    is_private.then(|| loads.into_iter().filter(is_reader).collect())
}

/// Whether a path of at least one edge leads from `from` to `to`, without passing through a barrier.
fn leads_to<'c>(from: Block<'c>, to: Block<'c>, is_barrier: impl Fn(Block<'c>) -> bool) -> bool {
    let (mut seen, mut pending) = (FxHashSet::default(), vec![from]);
    while let Some(block) = pending.pop() {
        pending.extend(block.terminator().successors().filter(|&next| seen.insert(next) && !is_barrier(next)));
    }
    seen.contains(&to)
}
