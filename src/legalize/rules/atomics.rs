//! Expands the atomics that SPIR-V has no instruction for into compare-exchange loops on integers.
//!
//! OpenCL has atomics of 32 and 64 bits only, so a narrower atomic works on the word that contains it.

use crate::analysis::addresses::underlying_object;
use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::Context;
use crate::legalize::rewrite::access::Access;
use crate::legalize::rewrite::control::{do_while, if_then};
use crate::legalize::rewrite::{Expansion, Rule, Site, number};
use crate::llvm::IntPredicate::*;
use crate::llvm::Opcode::*;
use crate::llvm::RmwOp::*;
use crate::llvm::{self, FloatKind, Function, Instruction, Type, TypeKind, Value};
use crate::mapping::address_space::{
    OUTPUT, PRIVATE, STATIC, is_of_workgroup, is_payload, shader_class, storage_classes,
};
use crate::mapping::atomics::{READ_MODIFY_WRITE, SYNC_SCOPES};
use crate::mapping::builtin::{Action, Builtin};
use crate::spirv::Extension::*;
use crate::spirv::{Op, Scope, StorageClass, is_writable};

const WORD: u32 = 32;

pub fn rule<'c>(context: &Context<'_, 'c>, atomic: Instruction<'c>) -> Option<Rule> {
    let (pointer, ty) = atomic.access()?;
    let class = pointer.ty().address_space().and_then(|space| storage_classes(context.target).spirv(space));
    // Before SPIR-V 1.3 a storage buffer has the class `Uniform` too, so the walker decides by the variable whether
    // such memory is writable.
    if class.is_some_and(|class| !is_writable(class) && class != StorageClass::Uniform) {
        return Some(Rule::Custom(on_constant_memory));
    } else if context.target.has_vulkan_memory_rules() && (is_within_invocation(atomic) || is_own_memory(pointer)) {
        return Some(if atomic.opcode() == Store { Rule::Effect(|site| _ = plain(site)) } else { Rule::Value(plain) });
    }
    let (allows, bits) = (|extension| context.options.extensions.prefers(extension), context.module.bits_in(ty));
    let operation = (atomic.opcode() == AtomicRmw).then(|| atomic.rmw_op()).filter(|&op| op != LLVMAtomicRMWBinOpXchg);
    let has_instruction = match (operation, ty.kind()) {
        // A loop would need `bfloat` arithmetic, which devices support no more often than `bfloat` atomics.
        (Some(op), TypeKind::Float(FloatKind::BFloat)) => READ_MODIFY_WRITE.spirv(op).is_some(),
        (Some(LLVMAtomicRMWBinOpFAdd | LLVMAtomicRMWBinOpFSub), TypeKind::Float(kind)) => {
            allows(if kind == FloatKind::Half { ExtShaderAtomicFloat16Add } else { ExtShaderAtomicFloatAdd })
        }
        (Some(LLVMAtomicRMWBinOpFMax | LLVMAtomicRMWBinOpFMin), TypeKind::Float(_)) => {
            allows(ExtShaderAtomicFloatMinMax)
        }
        (Some(op), TypeKind::Vector(_, 2 | 4)) if ty.float_kind() == Some(FloatKind::Half) => {
            allows(NvShaderAtomicFp16Vector) && READ_MODIFY_WRITE.spirv(op).is_some()
        }
        (_, TypeKind::Int(_) | TypeKind::Float(_)) => {
            (bits >= WORD.into() || bits == 16 && allows(Intel16bitAtomics))
                && operation.is_none_or(|op| READ_MODIFY_WRITE.spirv(op).is_some())
        }
        _ => false,
    };
    match bits {
        _ if has_instruction => None,
        65.. => Some(Rule::Custom(|_| Err(LegalizeError::AtomicTooWide.into()))),
        // Finding the word around the value takes its address.
        ..32 if !context.target.has_pointers_as_numbers() && atomic.alignment() < WORD / 8 => {
            Some(Rule::Custom(|_| Err(LegalizeError::AtomicTooNarrow.into())))
        }
        _ if atomic.opcode() == Store => Some(Rule::Effect(|site| _ = rewrite(site))),
        _ => Some(Rule::Value(rewrite)),
    }
}

pub fn is_within_invocation(atomic: Instruction) -> bool {
    SYNC_SCOPES.spirv(atomic.sync_scope()) == Some(Scope::Invocation)
}

fn is_own_memory(pointer: Value) -> bool {
    let variable = underlying_object(pointer);
    matches!(variable.ty().address_space(), Some(PRIVATE | STATIC | OUTPUT))
        || shader_class(variable).is_some_and(|class| is_payload(class) && !is_of_workgroup(class))
}

/// Rewrites an atomic that no other invocation takes part in as plain loads and stores. Vulkan has no atomics on an
/// invocation's own memory, and allows no ordering with the scope `Invocation`.
fn plain<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (atomic, alignment) = (site.instruction, site.instruction.alignment());
    let (pointer, ty) = atomic.access().expect("the rule is for accesses");
    let store = |value| site.store(value, pointer, alignment, atomic.is_volatile()).value();
    if atomic.opcode() == Store {
        return store(atomic.operand(0));
    }
    let old = site.load(ty, pointer, alignment, atomic.is_volatile()).value();
    match atomic.opcode() {
        AtomicRmw => drop(store(modify(site, old, atomic.operand(1)))),
        CmpXchg => {
            let is_equal = site.compare(LLVMIntEQ, old, atomic.operand(1));
            store(site.select(is_equal, atomic.operand(2), old));
            return site.compose(atomic.ty(), &[old, is_equal]);
        }
        _ => {}
    }
    old
}

/// SPIR-V has no atomics on constant memory. Nothing writes such memory, so a plain load does the same as an atomic
/// load.
fn on_constant_memory<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let atomic = site.instruction;
    if atomic.opcode() != Load {
        return Err(LegalizeError::AtomicWritesConstantMemory.into());
    }
    site.replace(atomic, site.load(atomic.ty(), atomic.operand(0), atomic.alignment(), atomic.is_volatile()).value());
    Ok(())
}

fn to_bits<'c>(site: &Site<'_, 'c>, value: Value<'c>) -> Value<'c> {
    let (module, ty) = (site.module(), value.ty());
    let value =
        if ty.scalar().is_pointer() { site.cast(PtrToInt, value, ty.with_scalar(module.size_type())) } else { value };
    site.bitcast(value, site.int(module.bits_in(ty) as u32))
}

fn from_bits<'c>(site: &Site<'_, 'c>, bits: Value<'c>, ty: Type<'c>) -> Value<'c> {
    match ty.scalar().is_pointer() {
        true => site.cast(IntToPtr, site.bitcast(bits, ty.with_scalar(site.module().size_type())), ty),
        false => site.bitcast(bits, ty),
    }
}

/// Rewrites an atomic as atomics on integers of at least 32 bits. Returns the result, which the caller ignores for a
/// store.
fn rewrite<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (atomic, pointer) = (site.instruction, Access::of(site.instruction).pointer);
    let (_, ty) = atomic.access().expect("the rule is for accesses");
    let bits = site.int(site.module().bits_in(ty) as u32);
    let operand = |index| to_bits(site, atomic.operand(index));
    let is_move = atomic.opcode() != AtomicRmw || atomic.rmw_op() == LLVMAtomicRMWBinOpXchg;
    let is_whole = bits.int_width() >= Some(WORD);
    let old = match atomic.opcode() {
        Load if is_whole => site.clone_with(*atomic, bits, &[pointer]).value(),
        Store if is_whole => return site.clone_with(*atomic, atomic.ty(), &[operand(0), pointer]).value(),
        AtomicRmw if is_whole && is_move => site.clone_with(*atomic, bits, &[pointer, operand(1)]).value(),
        CmpXchg if is_whole => {
            let pair = bits.structure(&[bits, site.int(1)], false);
            site.member(site.clone_with(*atomic, pair, &[pointer, operand(1), operand(2)]).value(), 0)
        }
        Load => {
            let field = Field::at(site, pointer, bits);
            let load = site.relaxed_load(atomic, field.word, field.pointer, WORD / 8);
            load.set_ordering(atomic.ordering());
            field.read(site, load.value())
        }
        Store => update(site, pointer, bits, |_| operand(0)),
        CmpXchg => {
            update(site, pointer, bits, |old| site.select(site.compare(LLVMIntEQ, old, operand(1)), operand(2), old))
        }
        _ => {
            update(site, pointer, bits, |old| to_bits(site, modify(site, from_bits(site, old, ty), atomic.operand(1))))
        }
    };
    match atomic.opcode() {
        CmpXchg => site.compose(atomic.ty(), &[from_bits(site, old, ty), site.compare(LLVMIntEQ, old, operand(1))]),
        _ => from_bits(site, old, ty),
    }
}

/// The position of a narrow value in the word that contains it, which can be accessed atomically.
struct Field<'c> {
    pointer: Value<'c>,
    word: Type<'c>,
    bits: Type<'c>,
    shift: Value<'c>,
}

impl<'c> Field<'c> {
    fn at(site: &Site<'_, 'c>, pointer: Value<'c>, bits: Type<'c>) -> Self {
        let word = if bits.int_width() < Some(WORD) { site.int(WORD) } else { bits };
        if word == bits || site.instruction.alignment() >= WORD / 8 {
            return Self { pointer, word, bits, shift: word.zero() };
        }
        let address = site.cast(PtrToInt, pointer, site.module().size_type());
        let skipped = site.and(address, number(address, WORD / 8 - 1));
        let shift = site.mul(site.resize(skipped, WORD, false), word.constant(8));
        Self { pointer: site.offset(site.int(8), pointer, site.negate(skipped)), word, bits, shift }
    }

    fn read(&self, site: &Site<'_, 'c>, word: Value<'c>) -> Value<'c> {
        site.cast(Trunc, site.lshr(word, self.shift), self.bits)
    }
}

/// Atomically replaces the bits at `pointer` with what `compute` makes of them, and returns the old bits.
fn update<'c>(
    site: &Site<'_, 'c>,
    pointer: Value<'c>,
    bits: Type<'c>,
    compute: impl FnOnce(Value<'c>) -> Value<'c>,
) -> Value<'c> {
    let field = Field::at(site, pointer, bits);
    let guess =
        site.relaxed_load(site.instruction, field.word, field.pointer, site.module().size_of(field.word) as u32);
    let [word] = do_while(site, [guess.value()], |[word]| {
        let old = field.read(site, word);
        let new = compute(old);
        let changes = || site.shl(site.cast(ZExt, site.xor(old, new), field.word), field.shift);
        let desired = if field.word == bits { new } else { site.xor(word, changes()) };
        let outcome = site.compare_exchange(site.instruction, field.pointer, word, desired);
        ([site.member(outcome, 0)], site.not(site.member(outcome, 1)))
    });
    field.read(site, word)
}

/// What an `atomicrmw` stores.
fn modify<'c>(site: &Site<'_, 'c>, old: Value<'c>, value: Value<'c>) -> Value<'c> {
    let call = |name| site.intrinsic(name, &[old, value]);
    let is_at_least = || site.compare(LLVMIntUGE, old, value);
    match site.instruction.rmw_op() {
        LLVMAtomicRMWBinOpXchg => value,
        LLVMAtomicRMWBinOpAdd => site.add(old, value),
        LLVMAtomicRMWBinOpSub => site.sub(old, value),
        LLVMAtomicRMWBinOpAnd => site.and(old, value),
        LLVMAtomicRMWBinOpNand => site.not(site.and(old, value)),
        LLVMAtomicRMWBinOpOr => site.or(old, value),
        LLVMAtomicRMWBinOpXor => site.xor(old, value),
        LLVMAtomicRMWBinOpMax => call("smax"),
        LLVMAtomicRMWBinOpMin => call("smin"),
        LLVMAtomicRMWBinOpUMax => call("umax"),
        LLVMAtomicRMWBinOpUMin => call("umin"),
        LLVMAtomicRMWBinOpFAdd => site.binary(FAdd, old, value),
        LLVMAtomicRMWBinOpFSub => site.binary(FSub, old, value),
        LLVMAtomicRMWBinOpFMax => call("maxnum"),
        LLVMAtomicRMWBinOpFMin => call("minnum"),
        LLVMAtomicRMWBinOpFMaximum => call("maximum"),
        LLVMAtomicRMWBinOpFMinimum => call("minimum"),
        LLVMAtomicRMWBinOpUSubSat => call("usub.sat"),
        LLVMAtomicRMWBinOpUSubCond => site.select(is_at_least(), site.sub(old, value), old),
        LLVMAtomicRMWBinOpUIncWrap => site.select(is_at_least(), old.ty().zero(), site.add(old, number(old, 1u8))),
        // Subtracting one from zero wraps to the greatest value, so the minimum is then the bound.
        LLVMAtomicRMWBinOpUDecWrap => site.intrinsic("umin", &[site.sub(old, number(old, 1u8)), value]),
    }
}

/// The rule for C11's `atomic_compare_exchange_*`, which writes to `expected` only when it fails. The walker writes
/// there in either case, which is harmless only in a private variable. So any other `expected` is copied to a private
/// variable.
pub fn builtin_rule(callee: Function) -> Option<Expansion> {
    let is_shared = |call: llvm::Call| {
        call.argument_count() >= 3
            && call.ty().int_width().is_some()
            && call.operand(1).strip_casts().ty().address_space().is_some_and(|space| space != PRIVATE)
    };
    matches!(Builtin::of(callee)?.action, Action::Atomic { op: Op::AtomicCompareExchange, legacy: false, .. })
        .then_some(Expansion::If(is_shared, Rule::Value(with_private_expected)))
}

fn with_private_expected<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (call, module, [_, expected, desired]) = (site.as_call(), site.module(), site.operands());
    let (ty, alignment) = (desired.ty(), module.alignment_of(desired.ty()));
    let copy = |to, from| site.store(site.load(ty, from, alignment, false).value(), to, alignment, false);
    let mut arguments = Vec::from_iter(call.arguments());
    arguments[1] = site.variable(ty, alignment);
    copy(arguments[1], expected);
    let name = format!("{}.private", call.callee().display_name());
    let succeeded = site.call(module.declare(&name, call.ty().function_of(&arguments)), &arguments);
    if_then(site, site.compare(LLVMIntEQ, succeeded, succeeded.ty().zero()), [], || {
        copy(expected, arguments[1]);
        []
    });
    succeeded
}
