//! Reading instructions and constant expressions.

use std::ops::Deref;

use super::{
    Block, Context, FastMath, FloatPredicate, IntPredicate, Module, Node, Opcode, Ordering, RmwOp, Type, Value,
};
use crate::diagnostic::{Location, SourceLine};
use crate::llvm::shim::sys::{self, LLVMOpcode, LLVMValueRef};
use crate::llvm::shim::{FromRaw, IntoRaw, checked_calls, checked_lists, checked_texts};

pub const MEMORY_ACCESSES: &[Opcode] = &[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::CmpXchg];
/// The instructions that have a single memory ordering.
pub const ORDERED: &[Opcode] = &[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::Fence];
/// The arithmetic that has the flags `nsw` and `nuw`.
pub const WRAPPING: &[Opcode] = &[Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Shl];

/// An instruction or a constant expression: an opcode with operands. LLVM calls this an `Operator`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operation<'c> {
    value: Value<'c>,
    opcode: Opcode,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction<'c>(Operation<'c>);

impl<'c> Deref for Operation<'c> {
    type Target = Value<'c>;
    fn deref(&self) -> &Value<'c> {
        &self.value
    }
}

impl<'c> Deref for Instruction<'c> {
    type Target = Operation<'c>;
    fn deref(&self) -> &Operation<'c> {
        &self.0
    }
}

impl IntoRaw<LLVMValueRef> for Operation<'_> {
    #[inline]
    fn into_raw(self) -> LLVMValueRef {
        self.value.into_raw()
    }
}

impl IntoRaw<LLVMValueRef> for Instruction<'_> {
    #[inline]
    fn into_raw(self) -> LLVMValueRef {
        self.value.into_raw()
    }
}

impl FromRaw<LLVMValueRef> for Instruction<'_> {
    #[inline]
    unsafe fn from_raw(raw: LLVMValueRef) -> Self {
        // SAFETY: the caller vouches that this is an instruction.
        unsafe { Self(Operation::new(Value::from_raw(raw), Value::from_raw(raw).raw_opcode())) }
    }
}

impl<'c> Operation<'c> {
    /// # Safety
    /// The opcode must be the value's own, since the conditions in the tables of calls rest on it.
    #[inline]
    pub(super) unsafe fn new(value: Value<'c>, opcode: LLVMOpcode) -> Self {
        Self { value, opcode: Opcode::new(opcode) }
    }

    pub fn value(self) -> Value<'c> {
        self.value
    }

    pub fn opcode(self) -> Opcode {
        self.opcode
    }

    pub fn operands(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..self.operand_count()).map(move |index| self.operand(index))
    }

    /// The operands that are constants, with their indices.
    pub fn constant_operands(self) -> impl Iterator<Item = (usize, Value<'c>)> {
        self.operands().enumerate().filter(|(_, operand)| operand.is_constant())
    }

    /// The type that a `getelementptr` steps over.
    pub fn source_element_type(self) -> Type<'c> {
        LLVMGetGEPSourceElementType(self)
    }

    /// The type that a `getelementptr` arrives at.
    pub fn result_element_type(self) -> Type<'c> {
        self.operands().skip(2).fold(self.source_element_type(), |ty, index| {
            let field = index.member(0).unwrap_or(index).as_u64().unwrap_or(0);
            ty.member(field).expect("the verifier checks indices")
        })
    }

    pub fn is_in_bounds(self) -> bool {
        LLVMIsInBounds(self)
    }
}

impl<'c> Instruction<'c> {
    pub fn next(self) -> Option<Self> {
        shim_next_instruction(self)
    }

    pub fn previous(self) -> Option<Self> {
        LLVMGetPreviousInstruction(self)
    }

    /// Orders the instructions of one function in a way that does not depend on any list of uses.
    pub fn compare_places(self, other: Self) -> std::cmp::Ordering {
        shim_compare_places(self, other).cmp(&0)
    }

    /// Whether this is arithmetic, logic or a shift on two operands.
    pub fn is_binary(self) -> bool {
        LLVMIsABinaryOperator(self).is_some()
    }

    pub fn is_in_block(self) -> bool {
        LLVMGetInstructionParent(self).is_some()
    }

    pub fn block(self) -> Block<'c> {
        LLVMGetInstructionParent(self).expect("the instruction has been erased")
    }

    pub fn takes_fast_math(self) -> bool {
        LLVMCanValueUseFastMathFlags(self)
    }

    pub fn fast_math(self) -> FastMath {
        FastMath(LLVMGetFastMathFlags(self))
    }

    /// The `nsw` and `nuw` flags of the arithmetic that has them.
    pub fn wrap_flags(self) -> (bool, bool) {
        (LLVMGetNSW(self), LLVMGetNUW(self))
    }

    /// The flags of a `getelementptr`. Any other instruction has none.
    pub(in crate::llvm) fn gep_flags(self) -> u32 {
        LLVMGEPGetNoWrapFlags(self)
    }

    /// Whether this is a `getelementptr` with the flag `nuw`.
    pub fn is_nuw_gep(self) -> bool {
        self.gep_flags() & sys::LLVMGEPFlagNUW != 0
    }

    /// Whether this is a `zext` with the flag `nneg`.
    pub fn is_non_negative(self) -> bool {
        LLVMGetNNeg(self)
    }

    pub fn int_predicate(self) -> IntPredicate {
        LLVMGetICmpPredicate(self)
    }

    pub fn float_predicate(self) -> FloatPredicate {
        LLVMGetFCmpPredicate(self)
    }

    pub fn allocated_type(self) -> Type<'c> {
        LLVMGetAllocatedType(self)
    }

    /// The alignment of an `alloca` or a memory access, in bytes.
    pub fn alignment(self) -> u32 {
        LLVMGetAlignment(self)
    }

    pub(in crate::llvm) fn has_alignment(self) -> bool {
        self.opcode == Opcode::Alloca || MEMORY_ACCESSES.contains(&self.opcode)
    }

    /// The address of a memory access, and the type that is accessed.
    pub fn access(self) -> Option<(Value<'c>, Type<'c>)> {
        match self.opcode {
            Opcode::Load => Some((self.operand(0), self.ty())),
            Opcode::Store => Some((self.operand(1), self.operand(0).ty())),
            Opcode::AtomicRmw | Opcode::CmpXchg => Some((self.operand(0), self.operand(1).ty())),
            _ => None,
        }
    }

    pub fn is_volatile(self) -> bool {
        LLVMGetVolatile(self)
    }

    pub fn is_atomic(self) -> bool {
        LLVMIsAtomic(self)
    }

    /// The memory ordering. For `cmpxchg`, this is the weakest ordering that is as strong as both of its orderings.
    pub fn ordering(self) -> Ordering {
        use Ordering::*;
        match self.opcode {
            Opcode::CmpXchg => match (LLVMGetCmpXchgSuccessOrdering(self), self.failure_ordering()) {
                (LLVMAtomicOrderingMonotonic, failure) | (_, failure @ LLVMAtomicOrderingSequentiallyConsistent) => {
                    failure
                }
                (LLVMAtomicOrderingRelease, LLVMAtomicOrderingAcquire) => LLVMAtomicOrderingAcquireRelease,
                (success, _) => success,
            },
            _ => LLVMGetOrdering(self),
        }
    }

    pub fn failure_ordering(self) -> Ordering {
        LLVMGetCmpXchgFailureOrdering(self)
    }

    /// The name of an atomic instruction's `syncscope`. The name of the system scope is empty.
    pub fn sync_scope(self) -> &'c [u8] {
        shim_sync_scope_name(self.ty().context(), LLVMGetAtomicSyncScopeID(self))
    }

    pub fn rmw_op(self) -> RmwOp {
        LLVMGetAtomicRMWBinOp(self)
    }

    /// The indices of an `extractvalue` or an `insertvalue`.
    pub fn indices(self) -> &'c [u32] {
        assert!(matches!(self.opcode, Opcode::ExtractValue | Opcode::InsertValue));
        let raw = self.into_raw();
        // SAFETY: an instruction with either opcode holds that many indices, and never changes them.
        unsafe { std::slice::from_raw_parts(sys::LLVMGetIndices(raw), sys::LLVMGetNumIndices(raw) as usize) }
    }

    /// The lane that each lane of a `shufflevector` takes; `None` is poison.
    pub fn shuffle_mask(self) -> impl Iterator<Item = Option<u32>> {
        mask_values(self).map(|lane| lane.try_into().ok())
    }

    /// A phi's values, each with the block that it comes from.
    pub fn incoming(self) -> impl Iterator<Item = (Value<'c>, Block<'c>)> {
        incoming_values(self).zip(incoming_blocks(self))
    }

    /// A terminator's targets. A branch's true target, and a switch's default, come first.
    pub fn successors(self) -> impl DoubleEndedIterator<Item = Block<'c>> + ExactSizeIterator {
        successors(self)
    }

    /// The condition of a conditional branch.
    pub fn condition(self) -> Option<Value<'c>> {
        LLVMGetCondition(self)
    }

    /// A switch's cases, without the default.
    pub fn cases(self) -> impl Iterator<Item = (Value<'c>, Block<'c>)> {
        assert!(self.opcode == Opcode::Switch);
        (1..).zip(self.successors().skip(1)).map(move |(index, block)| (LLVMGetSwitchCaseValue(self, index), block))
    }

    /// Whether this is a switch whose successor `index` belongs to a case, and is not the default.
    pub(in crate::llvm) fn has_case_at(self, index: u32) -> bool {
        self.opcode == Opcode::Switch && (1..LLVMGetNumSuccessors(self)).contains(&index)
    }

    /// The `DILocation` that is attached as `!dbg`.
    pub fn debug_location(self) -> Option<Node<'c>> {
        LLVMInstructionGetDebugLoc(self)
    }

    /// Where debug information says that the instruction comes from.
    pub fn source_line(self) -> Option<SourceLine> {
        let line = LLVMGetDebugLocLine(self);
        (line != 0).then(|| SourceLine::new(String::from_utf8_lossy(LLVMGetDebugLocFilename(self)), line))
    }

    /// The instruction's place, for an error. Printing IR is slow.
    pub fn location(self) -> Location {
        let text = self.to_string();
        let is_lazy = Module::of(self.block().function()).is_lazy();
        Location { instruction: Some(if is_lazy { without_slot_numbers(&text) } else { text }), ..self.place() }
    }
}

/// An instruction's text without its attachments, its attribute group and the numbers of metadata operands.
/// LLVM's numbers for them depend on which
/// bodies are loaded, and in a lazy module that depends on how the threads have shared the work.
pub(in crate::llvm) fn without_slot_numbers(mut text: &str) -> String {
    let is_number = |digits: &str| digits.parse::<u32>().is_ok();
    while let Some((rest, attachment)) = text.rsplit_once(", !")
        && attachment.rsplit_once(" !").is_some_and(|(_, slot)| is_number(slot))
    {
        text = rest;
    }
    let text = text.rsplit_once(" #").filter(|&(_, slot)| is_number(slot)).map_or(text, |(rest, _)| rest);
    let mut pieces = text.split('!');
    let first = pieces.next().unwrap_or_default();
    Vec::from_iter(
        [first].into_iter().chain(pieces.map(|piece| piece.trim_start_matches(|c: char| c.is_ascii_digit()))),
    )
    .join("!")
}

checked_calls! {
    fn LLVMGetGEPSourceElementType(gep: Operation<'c>) -> Type<'c>, assert gep.opcode == Opcode::GetElementPtr;
    fn LLVMIsInBounds(gep: Operation) -> bool, assert gep.opcode == Opcode::GetElementPtr;
    fn LLVMGEPGetNoWrapFlags(gep: Instruction) -> u32, if gep.opcode == Opcode::GetElementPtr;

    fn shim_next_instruction(instruction: Instruction<'c>) -> Option<Instruction<'c>>;
    fn shim_compare_places(a: Instruction, b: Instruction) -> i32, assert a.is_in_block() && b.is_in_block();
    fn LLVMIsABinaryOperator(instruction: Instruction<'c>) -> Option<Value<'c>>;
    fn LLVMGetPreviousInstruction(instruction: Instruction<'c>) -> Option<Instruction<'c>>;
    fn LLVMGetInstructionParent(instruction: Instruction<'c>) -> Option<Block<'c>>;
    fn LLVMInstructionGetDebugLoc(instruction: Instruction<'c>) -> Option<Node<'c>>;
    fn LLVMGetDebugLocLine(instruction: Instruction) -> u32;

    fn LLVMCanValueUseFastMathFlags(instruction: Instruction) -> bool;
    fn LLVMGetFastMathFlags(instruction: Instruction) -> u32, if instruction.takes_fast_math();
    fn LLVMGetNNeg(cast: Instruction) -> bool, if cast.opcode == Opcode::ZExt;
    fn LLVMGetNSW(instruction: Instruction) -> bool, assert WRAPPING.contains(&instruction.opcode);
    fn LLVMGetNUW(instruction: Instruction) -> bool, assert WRAPPING.contains(&instruction.opcode);
    fn LLVMGetICmpPredicate(comparison: Instruction) -> IntPredicate, assert comparison.opcode == Opcode::ICmp;
    fn LLVMGetFCmpPredicate(comparison: Instruction) -> FloatPredicate, assert comparison.opcode == Opcode::FCmp;
    fn LLVMGetNumMaskElements(shuffle: Instruction) -> u32, assert shuffle.opcode == Opcode::ShuffleVector;

    fn LLVMGetAllocatedType(alloca: Instruction<'c>) -> Type<'c>, assert alloca.opcode == Opcode::Alloca;
    fn LLVMGetAlignment(instruction: Instruction) -> u32, assert instruction.has_alignment();
    fn LLVMGetVolatile(access: Instruction) -> bool, assert MEMORY_ACCESSES.contains(&access.opcode);
    fn LLVMIsAtomic(instruction: Instruction) -> bool;
    fn LLVMGetOrdering(atomic: Instruction) -> Ordering, assert ORDERED.contains(&atomic.opcode);
    fn LLVMGetCmpXchgSuccessOrdering(atomic: Instruction) -> Ordering, assert atomic.opcode == Opcode::CmpXchg;
    fn LLVMGetCmpXchgFailureOrdering(atomic: Instruction) -> Ordering, assert atomic.opcode == Opcode::CmpXchg;
    fn LLVMGetAtomicRMWBinOp(atomic: Instruction) -> RmwOp, assert atomic.opcode == Opcode::AtomicRmw;
    fn LLVMGetAtomicSyncScopeID(atomic: Instruction) -> u32, assert atomic.is_atomic();
    fn shim_sync_scope_name(context: Context<'c>, id: u32) -> &'c [u8];

    fn LLVMCountIncoming(phi: Instruction) -> u32, assert phi.opcode == Opcode::Phi;
    fn LLVMIsATerminatorInst(instruction: Instruction<'c>) -> Option<Value<'c>>;
    fn LLVMGetNumSuccessors(instruction: Instruction) -> u32, if LLVMIsATerminatorInst(instruction).is_some();
    fn LLVMIsConditional(branch: Instruction) -> bool, assert branch.opcode == Opcode::Br;
    fn LLVMGetCondition(branch: Instruction<'c>) -> Option<Value<'c>>, if LLVMIsConditional(branch);
    fn LLVMGetSwitchCaseValue(switch: Instruction<'c>, index: u32) -> Value<'c>, assert switch.has_case_at(index);
}

checked_lists! {
    fn mask_values(shuffle: Instruction<'c>) -> [i32; LLVMGetNumMaskElements(shuffle)] = LLVMGetMaskValue;
    fn incoming_values(phi: Instruction<'c>) -> [Value<'c>; LLVMCountIncoming(phi)] = LLVMGetIncomingValue;
    fn incoming_blocks(phi: Instruction<'c>) -> [Block<'c>; LLVMCountIncoming(phi)] = LLVMGetIncomingBlock;
    fn successors(terminator: Instruction<'c>) -> [Block<'c>; LLVMGetNumSuccessors(terminator)] = LLVMGetSuccessor;
}

checked_texts! {
    fn LLVMGetDebugLocFilename(instruction: Instruction<'c>);
}
