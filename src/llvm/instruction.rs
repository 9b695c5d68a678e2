//! Instructions and constant expressions.

use std::ops::Deref;

use super::Module;
use super::shim::{self, Bytes};
use super::{AttributeSite, Block, FloatPredicate, Function, IntPredicate, Ordering, RmwOp, Type, Value, sys::*};
use crate::diagnostic::{Location, SourceLine};

macro_rules! opcodes {
    ($($name:ident = $raw:ident,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum Opcode {
            $($name,)*
            /// Exception handling and computed branches, neither of which a device has.
            Other,
        }

        impl Opcode {
            fn new(raw: LLVMOpcode) -> Self {
                match raw {
                    $(LLVMOpcode::$raw => Self::$name,)*
                    _ => Self::Other,
                }
            }

            pub(super) fn raw(self) -> LLVMOpcode {
                match self {
                    $(Self::$name => LLVMOpcode::$raw,)*
                    Self::Other => panic!("no single opcode"),
                }
            }
        }
    };
}

opcodes! {
    Ret = LLVMRet, Br = LLVMBr, Switch = LLVMSwitch, Unreachable = LLVMUnreachable,
    FNeg = LLVMFNeg, FAdd = LLVMFAdd, FSub = LLVMFSub, FMul = LLVMFMul, FDiv = LLVMFDiv, FRem = LLVMFRem,
    Add = LLVMAdd, Sub = LLVMSub, Mul = LLVMMul, UDiv = LLVMUDiv, SDiv = LLVMSDiv, URem = LLVMURem, SRem = LLVMSRem,
    Shl = LLVMShl, LShr = LLVMLShr, AShr = LLVMAShr, And = LLVMAnd, Or = LLVMOr, Xor = LLVMXor,
    Alloca = LLVMAlloca, Load = LLVMLoad, Store = LLVMStore, GetElementPtr = LLVMGetElementPtr,
    Trunc = LLVMTrunc, ZExt = LLVMZExt, SExt = LLVMSExt, FPTrunc = LLVMFPTrunc, FPExt = LLVMFPExt,
    FPToUI = LLVMFPToUI, FPToSI = LLVMFPToSI, UIToFP = LLVMUIToFP, SIToFP = LLVMSIToFP,
    PtrToInt = LLVMPtrToInt, PtrToAddr = LLVMPtrToAddr, IntToPtr = LLVMIntToPtr,
    BitCast = LLVMBitCast, AddrSpaceCast = LLVMAddrSpaceCast,
    ICmp = LLVMICmp, FCmp = LLVMFCmp, Phi = LLVMPHI, Call = LLVMCall, Select = LLVMSelect, Freeze = LLVMFreeze,
    ExtractElement = LLVMExtractElement, InsertElement = LLVMInsertElement, ShuffleVector = LLVMShuffleVector,
    ExtractValue = LLVMExtractValue, InsertValue = LLVMInsertValue,
    Fence = LLVMFence, CmpXchg = LLVMAtomicCmpXchg, AtomicRmw = LLVMAtomicRMW, VaArg = LLVMVAArg,
}

impl Opcode {
    /// The operation that intrinsics such as `vector.reduce.add` name.
    pub fn binary_named(name: &str) -> Option<Self> {
        use Opcode::*;
        let opcodes = [Add, Mul, And, Or, Xor, FAdd, FSub, FMul, FDiv, FRem];
        opcodes.into_iter().find(|opcode| format!("{opcode:?}").eq_ignore_ascii_case(name))
    }
}

/// An instruction or a constant expression: an opcode with operands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operation<'c> {
    value: Value<'c>,
    opcode: Opcode,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction<'c>(Operation<'c>);

/// A `call` instruction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Call<'c>(Instruction<'c>);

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

impl<'c> Deref for Call<'c> {
    type Target = Instruction<'c>;
    fn deref(&self) -> &Instruction<'c> {
        &self.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FastMath(pub(super) LLVMFastMathFlags);

impl FastMath {
    pub const NONE: Self = Self(LLVMFastMathNone);
    pub const NO_NANS: Self = Self(LLVMFastMathNoNaNs);
    pub const NO_INFINITIES: Self = Self(LLVMFastMathNoInfs);
    pub const NO_SIGNED_ZEROS: Self = Self(LLVMFastMathNoSignedZeros);
    pub const RECIPROCAL: Self = Self(LLVMFastMathAllowReciprocal);
    pub const CONTRACT: Self = Self(LLVMFastMathAllowContract);
    pub const APPROXIMATE: Self = Self(LLVMFastMathApproxFunc);
    pub const REASSOCIATE: Self = Self(LLVMFastMathAllowReassoc);
    pub const FAST: Self = Self(LLVMFastMathAll);

    pub fn union(self, flags: Self) -> Self {
        Self(self.0 | flags.0)
    }

    pub fn contains(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }
}

impl<'c> Operation<'c> {
    pub(super) fn new(value: Value<'c>, opcode: LLVMOpcode) -> Self {
        Self { value, opcode: Opcode::new(opcode) }
    }

    /// The raw handle, for a getter that only these opcodes have.
    #[track_caller]
    fn raw_of(self, opcodes: &[Opcode]) -> LLVMValueRef {
        assert!(opcodes.contains(&self.opcode));
        self.raw()
    }

    pub fn value(self) -> Value<'c> {
        self.value
    }

    pub fn opcode(self) -> Opcode {
        self.opcode
    }

    pub fn operand_count(self) -> u32 {
        unsafe { shim::shim_user_operand_count(self.raw()) }
    }

    pub fn operand(self, index: u32) -> Value<'c> {
        Value::optional(unsafe { shim::shim_user_operand(self.raw(), index) }).expect("the operand is there")
    }

    pub fn operands(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..self.operand_count()).map(move |index| self.operand(index))
    }

    /// The operands that are constants, with their indices.
    pub fn constant_operands(self) -> impl Iterator<Item = (usize, Value<'c>)> {
        let mut index = 0;
        std::iter::from_fn(move || {
            let constant = Value::optional(unsafe { shim::shim_constant_operand(self.raw(), &mut index) })?;
            index += 1;
            Some((index as usize - 1, constant))
        })
    }

    /// The type that a `getelementptr` steps over.
    pub fn source_element_type(self) -> Type<'c> {
        Type::new(unsafe { LLVMGetGEPSourceElementType(self.raw_of(&[Opcode::GetElementPtr])) })
    }

    /// The type that a `getelementptr` arrives at.
    pub fn result_element_type(self) -> Type<'c> {
        self.operands().skip(2).fold(self.source_element_type(), |ty, index| {
            let field = index.member(0).unwrap_or(index).as_u64().unwrap_or(0);
            ty.member(field).expect("the verifier checks indices")
        })
    }

    /// The same constant expression, of other constants.
    pub fn with_operands(self, operands: &[Value<'c>]) -> Value<'c> {
        assert!(self.is_constant() && operands.iter().all(|operand| operand.is_constant()));
        assert!(operands.iter().map(|operand| operand.ty()).eq(self.operands().map(Value::ty)));
        Value::new(unsafe { shim::shim_with_operands(self.raw(), Value::raw_slice(operands), operands.len()) })
    }

    pub fn is_in_bounds(self) -> bool {
        unsafe { LLVMIsInBounds(self.raw_of(&[Opcode::GetElementPtr])) != 0 }
    }
}

const MEMORY_ACCESSES: &[Opcode] = &[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::CmpXchg];
const ORDERED: &[Opcode] = &[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::Fence];

impl<'c> Instruction<'c> {
    pub(super) fn new(raw: LLVMValueRef) -> Self {
        Self(Operation::new(Value::new(raw), unsafe { LLVMGetInstructionOpcode(raw) }))
    }

    pub fn next(self) -> Option<Self> {
        self.neighbour(LLVMGetNextInstruction)
    }

    pub fn previous(self) -> Option<Self> {
        self.neighbour(LLVMGetPreviousInstruction)
    }

    fn neighbour(self, step: unsafe extern "C" fn(LLVMValueRef) -> LLVMValueRef) -> Option<Self> {
        let raw = unsafe { step(self.raw()) };
        (!raw.is_null()).then(|| Value::new(raw))?.as_instruction()
    }

    pub(super) fn is_in_block(self) -> bool {
        !unsafe { LLVMGetInstructionParent(self.raw()) }.is_null()
    }

    pub fn block(self) -> Block<'c> {
        assert!(self.is_in_block(), "the instruction has been erased");
        Block::new(unsafe { LLVMGetInstructionParent(self.raw()) })
    }

    pub fn as_call(self) -> Option<Call<'c>> {
        (self.opcode == Opcode::Call).then_some(Call(self))
    }

    pub fn fast_math(self) -> FastMath {
        if self.takes_fast_math() { FastMath(unsafe { LLVMGetFastMathFlags(self.raw()) }) } else { FastMath::NONE }
    }

    /// The `nsw` and `nuw` flags of the arithmetic that has them.
    pub fn wrap_flags(self) -> (bool, bool) {
        let raw = self.raw_of(&[Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Shl]);
        unsafe { (LLVMGetNSW(raw) != 0, LLVMGetNUW(raw) != 0) }
    }

    pub fn int_predicate(self) -> IntPredicate {
        unsafe { LLVMGetICmpPredicate(self.raw_of(&[Opcode::ICmp])) }
    }

    pub fn float_predicate(self) -> FloatPredicate {
        unsafe { LLVMGetFCmpPredicate(self.raw_of(&[Opcode::FCmp])) }
    }

    pub fn allocated_type(self) -> Type<'c> {
        Type::new(unsafe { LLVMGetAllocatedType(self.raw_of(&[Opcode::Alloca])) })
    }

    /// The alignment of an `alloca` or a memory access, in bytes.
    pub fn alignment(self) -> u32 {
        assert!(self.opcode == Opcode::Alloca || MEMORY_ACCESSES.contains(&self.opcode));
        unsafe { LLVMGetAlignment(self.raw()) }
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
        unsafe { LLVMGetVolatile(self.raw_of(MEMORY_ACCESSES)) != 0 }
    }

    pub fn is_atomic(self) -> bool {
        unsafe { LLVMIsAtomic(self.raw()) != 0 }
    }

    /// The memory ordering. For `cmpxchg`, the weakest that is as strong as those on success and on failure.
    pub fn ordering(self) -> Ordering {
        use Ordering::*;
        match self.opcode {
            Opcode::CmpXchg => match (unsafe { LLVMGetCmpXchgSuccessOrdering(self.raw()) }, self.failure_ordering()) {
                (LLVMAtomicOrderingMonotonic, failure) | (_, failure @ LLVMAtomicOrderingSequentiallyConsistent) => {
                    failure
                }
                (LLVMAtomicOrderingRelease, LLVMAtomicOrderingAcquire) => LLVMAtomicOrderingAcquireRelease,
                (success, _) => success,
            },
            _ => unsafe { LLVMGetOrdering(self.raw_of(ORDERED)) },
        }
    }

    pub fn failure_ordering(self) -> Ordering {
        unsafe { LLVMGetCmpXchgFailureOrdering(self.raw_of(&[Opcode::CmpXchg])) }
    }

    /// The name of an atomic instruction's `syncscope`. The system's is empty.
    pub fn sync_scope(self) -> &'c [u8] {
        assert!(self.is_atomic());
        unsafe { shim::shim_sync_scope_name(self.ty().context(), LLVMGetAtomicSyncScopeID(self.raw())).get() }
    }

    pub fn rmw_op(self) -> RmwOp {
        unsafe { LLVMGetAtomicRMWBinOp(self.raw_of(&[Opcode::AtomicRmw])) }
    }

    /// The path of an `extractvalue` or an `insertvalue`.
    pub fn indices(self) -> &'c [u32] {
        let raw = self.raw_of(&[Opcode::ExtractValue, Opcode::InsertValue]);
        unsafe { std::slice::from_raw_parts(LLVMGetIndices(raw), LLVMGetNumIndices(raw) as usize) }
    }

    /// The lane that each lane of a `shufflevector` takes; `None` is poison.
    pub fn shuffle_mask(self) -> impl Iterator<Item = Option<u32>> {
        let raw = self.raw_of(&[Opcode::ShuffleVector]);
        (0..unsafe { LLVMGetNumMaskElements(raw) })
            .map(move |lane| unsafe { LLVMGetMaskValue(raw, lane) }.try_into().ok())
    }

    pub fn incoming(self) -> impl Iterator<Item = (Value<'c>, Block<'c>)> {
        let raw = self.raw_of(&[Opcode::Phi]);
        (0..unsafe { LLVMCountIncoming(raw) }).map(move |index| unsafe {
            (Value::new(LLVMGetIncomingValue(raw, index)), Block::new(LLVMGetIncomingBlock(raw, index)))
        })
    }

    /// A terminator's targets. A branch's true target, and a switch's default, come first.
    pub fn successors(self) -> impl DoubleEndedIterator<Item = Block<'c>> + ExactSizeIterator {
        let raw = self.raw();
        let count = unsafe { if LLVMIsATerminatorInst(raw).is_null() { 0 } else { LLVMGetNumSuccessors(raw) } };
        (0..count).map(move |index| Block::new(unsafe { LLVMGetSuccessor(raw, index) }))
    }

    /// A branch's condition, if it has one.
    pub fn condition(self) -> Option<Value<'c>> {
        let raw = self.raw_of(&[Opcode::Br]);
        unsafe { (LLVMIsConditional(raw) != 0).then(|| Value::new(LLVMGetCondition(raw))) }
    }

    /// A switch's cases, without the default.
    pub fn cases(self) -> impl Iterator<Item = (Value<'c>, Block<'c>)> {
        let raw = self.raw_of(&[Opcode::Switch]);
        let value = move |index| Value::new(unsafe { LLVMGetSwitchCaseValue(raw, index) });
        (1..).zip(self.successors().skip(1)).map(move |(index, block)| (value(index), block))
    }

    /// Where debug information says that the instruction comes from.
    pub fn source_line(self) -> Option<SourceLine> {
        let line = unsafe { LLVMGetDebugLocLine(self.raw()) };
        let file = Bytes::from_getter(|size| {
            let mut length = 0;
            let data = unsafe { LLVMGetDebugLocFilename(self.raw(), &mut length) };
            *size = length as usize;
            data
        });
        (line != 0).then(|| SourceLine::new(String::from_utf8_lossy(unsafe { file.get() }), line))
    }

    /// The instruction's place, for an error. Printing IR is slow.
    pub fn location(self) -> Location {
        let text = self.to_string();
        let is_lazy = Module::of(self.block().function()).is_lazy();
        Location { instruction: Some(if is_lazy { without_slot_numbers(&text) } else { text }), ..self.place() }
    }
}

/// Changes.
impl<'c> Instruction<'c> {
    pub fn set_operand(self, index: u32, value: Value<'c>) {
        assert!(self.operand(index).ty() == value.ty());
        unsafe { LLVMSetOperand(self.raw(), index, value.raw()) }
    }

    /// Sets the value of a switch's case, counted from zero.
    pub fn set_case(self, index: u32, value: Value<'c>) {
        let raw = self.raw_of(&[Opcode::Switch]);
        assert!(index + 1 < unsafe { LLVMGetNumSuccessors(raw) });
        assert!(value.is_constant() && value.ty() == self.operand(0).ty());
        unsafe { LLVMSetSwitchCaseValue(raw, index + 1, value.raw()) }
    }

    /// Sets where a switch goes when no case matches. The phis at both places are left as they are.
    pub fn set_default(self, block: Block<'c>) {
        unsafe { LLVMSetSuccessor(self.raw_of(&[Opcode::Switch]), 0, block.raw()) }
    }

    pub fn set_alignment(self, bytes: u32) {
        assert!(bytes.is_power_of_two() && self.alignment() > 0);
        unsafe { LLVMSetAlignment(self.raw(), bytes) }
    }

    pub fn set_ordering(self, ordering: Ordering) {
        unsafe { LLVMSetOrdering(self.raw_of(ORDERED), ordering) }
    }

    /// Drops `nsw`, `inbounds` and the other promises that make poison when they are broken.
    pub fn drop_poison_flags(self) {
        unsafe { shim::shim_drop_poison_flags(self.raw()) }
    }

    pub fn add_incoming(self, value: Value<'c>, block: Block<'c>) {
        assert!(value.ty() == self.ty());
        unsafe { LLVMAddIncoming(self.raw_of(&[Opcode::Phi]), &mut value.raw(), &mut block.raw(), 1) }
    }

    pub fn set_fast_math(self, flags: FastMath) {
        if self.takes_fast_math() {
            unsafe { LLVMSetFastMathFlags(self.raw(), flags.0) }
        }
    }

    /// Moves what precedes this instruction, and the edges into its block, to a new block that branches here.
    pub fn split_block_before(self) -> Block<'c> {
        assert!(self.opcode != Opcode::Phi);
        Block::new(unsafe { shim::shim_split_before(self.raw()) })
    }

    /// Gives the instruction's uses to `replacement`, with its name if that has none.
    pub fn replace_all_uses_and_name(self, replacement: Value<'c>) {
        // In unreachable code an instruction may be its own operand.
        let replacement = if replacement == self.value { self.ty().poison() } else { replacement };
        self.replace_all_uses_with(replacement);
        if replacement.as_instruction().is_some() && replacement.name().is_empty() {
            replacement.take_name(self.value);
        }
    }
}

impl<'c> Call<'c> {
    pub fn callee(self) -> Value<'c> {
        Value::new(unsafe { LLVMGetCalledValue(self.raw()) })
    }

    /// The function that is called, if the call is direct and has that function's type.
    pub fn function(self) -> Option<Function<'c>> {
        let ty = Type::new(unsafe { LLVMGetCalledFunctionType(self.raw()) });
        self.callee().as_function().filter(|function| function.function_type() == ty)
    }

    /// The name of the intrinsic that is called: see [`Function::intrinsic_name`].
    pub fn intrinsic_name(self) -> Option<&'c str> {
        self.function()?.intrinsic_name()
    }

    pub fn argument_count(self) -> u32 {
        unsafe { LLVMGetNumArgOperands(self.raw()) }
    }

    pub fn arguments(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        self.operands().take(self.argument_count() as usize)
    }

    pub fn argument(self, index: u32) -> Option<Value<'c>> {
        (index < self.argument_count()).then(|| self.operand(index))
    }

    /// The tag of each operand bundle.
    pub fn bundle_tags(self) -> impl Iterator<Item = &'c [u8]> {
        let raw = self.raw();
        (0..unsafe { LLVMGetNumOperandBundles(raw) })
            .map(move |index| unsafe { shim::shim_bundle_tag(raw, index).get() })
    }

    pub fn is_must_tail(self) -> bool {
        unsafe { LLVMGetTailCallKind(self.raw()) == LLVMTailCallKind::LLVMTailCallKindMustTail }
    }

    fn attribute(self, index: u32, name: &str) -> Option<LLVMAttributeRef> {
        let site = AttributeSite::Parameter(index);
        site.find(name, |index, kind| unsafe { LLVMGetCallSiteEnumAttribute(self.raw(), index, kind) })
            .or_else(|| self.function()?.attribute(site, name))
    }

    /// The `align` attribute of an argument.
    pub fn argument_alignment(self, index: u32) -> Option<u32> {
        unsafe { LLVMGetEnumAttributeValue(self.attribute(index, "align")?) }.try_into().ok()
    }

    /// The alignment that both pointers of a `memcpy` or a `memmove` have.
    pub fn copy_alignment(self) -> u32 {
        self.argument_alignment(0).min(self.argument_alignment(1)).unwrap_or(1)
    }

    /// The type in an argument's attribute `name`, such as `sret` or `byval`.
    pub fn argument_type_attribute(self, index: u32, name: &str) -> Option<Type<'c>> {
        Type::of_attribute(self.attribute(index, name)?)
    }
}

/// An instruction's text without its attachments and its attribute group. LLVM numbers those by the bodies that are
/// loaded, which in a lazy module depends on how threads have shared them.
fn without_slot_numbers(mut text: &str) -> String {
    let is_number = |digits: &str| digits.parse::<u32>().is_ok();
    while let Some((rest, attachment)) = text.rsplit_once(", !")
        && attachment.rsplit_once(" !").is_some_and(|(_, slot)| is_number(slot))
    {
        text = rest;
    }
    text.rsplit_once(" #").filter(|&(_, slot)| is_number(slot)).map_or(text, |(rest, _)| rest).to_owned()
}
