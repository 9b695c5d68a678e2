//! The instruction builder: its position, arithmetic, aggregates and terminators.
//!
//! LLVM folds constant operands, so a result need not be an instruction.

use std::cell::Cell;
use std::ffi::CStr;

use crate::llvm::ir::{
    Block, Context, FloatPredicate, Function, Instruction, IntPredicate, Module, Opcode, Operation, Type, Value,
};
use crate::llvm::shim::sys::{self, LLVMBuilderRef};
use crate::llvm::shim::{IntoRaw, checked_calls};

pub(super) const UNNAMED: &CStr = c"";

pub struct Builder<'c> {
    raw: LLVMBuilderRef,
    /// New instructions go before this instruction, or else at the end of the block.
    anchor: Cell<Option<Instruction<'c>>>,
    writes: Cell<usize>,
}

impl Drop for Builder<'_> {
    fn drop(&mut self) {
        // SAFETY: this struct is the only owner of LLVM's builder.
        unsafe { sys::LLVMDisposeBuilder(self.raw) }
    }
}

/// Each call that is passed the builder in this way counts as one instruction.
impl IntoRaw<LLVMBuilderRef> for &Builder<'_> {
    #[inline]
    fn into_raw(self) -> LLVMBuilderRef {
        self.count_instructions(1);
        self.raw
    }
}

macro_rules! binary_operations {
    ($($name:ident = $opcode:ident,)*) => {$(
        pub fn $name(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
            self.binary(Opcode::$opcode, left, right)
        }
    )*};
}

/// The position.
impl<'c> Builder<'c> {
    fn new(context: Context<'c>) -> Self {
        Self { raw: LLVMCreateBuilderInContext(context), anchor: Cell::new(None), writes: Cell::new(0) }
    }

    /// A builder that must be moved to a block before it writes.
    pub fn unplaced(module: Module<'c>) -> Self {
        Self::new(module.context())
    }

    /// A builder that inserts before `instruction`, with that instruction's source location.
    pub fn before(instruction: Instruction<'c>) -> Self {
        let builder = Self::new(instruction.ty().context());
        builder.move_before(instruction);
        builder
    }

    /// A builder at the start of a function's body.
    pub fn at_entry(function: Function<'c>) -> Self {
        let entry = function.blocks().next().expect("the function has a body");
        entry.instructions().next().map_or_else(|| Self::at_end(entry), Self::before)
    }

    pub fn at_end(block: Block<'c>) -> Self {
        let builder = Self::unplaced(Module::of(block.function()));
        builder.move_to_end(block);
        builder
    }

    pub fn move_before(&self, instruction: Instruction<'c>) {
        self.anchor.set(Some(instruction));
        LLVMPositionBuilderBefore(self, instruction);
        LLVMSetCurrentDebugLocation2(self, instruction);
    }

    pub fn move_to_end(&self, block: Block<'c>) {
        self.anchor.set(None);
        LLVMPositionBuilderAtEnd(self, block)
    }

    pub fn anchor(&self) -> Instruction<'c> {
        self.anchor.get().expect("the builder stands before an instruction")
    }

    pub fn block(&self) -> Block<'c> {
        LLVMGetInsertBlock(self).expect("the builder is unplaced")
    }

    pub fn function(&self) -> Function<'c> {
        self.block().function()
    }

    pub fn module(&self) -> Module<'c> {
        Module::of(self.function())
    }

    /// The integer type of `width` bits.
    pub fn int(&self, width: u32) -> Type<'c> {
        self.block().value().ty().int(width)
    }

    /// About how many instructions the builder has made or folded since the last call of this method.
    pub fn take_instruction_count(&self) -> usize {
        self.writes.take()
    }

    /// Adds work that the builder does not see to its count, such as the members that folding copies to a new constant.
    pub fn count_instructions(&self, more: usize) {
        self.writes.update(|count| count + more);
    }
}

/// Values.
impl<'c> Builder<'c> {
    /// A copy of an instruction or a constant expression, with its flags and metadata, but with this type and these
    /// operands. A call's last operand is its callee.
    pub fn clone_with(&self, original: Operation<'c>, ty: Type<'c>, operands: &[Value<'c>]) -> Instruction<'c> {
        shim_imitate(self, original, ty, operands)
    }

    /// A binary operator. An operation with a zero is folded, so that callers need no special case for an empty part.
    pub fn binary(&self, opcode: Opcode, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        use Opcode::*;
        assert!(left.ty() == right.ty());
        match opcode {
            Add | Sub | Or | Xor | Shl | LShr | AShr if right.is_zero() => return left,
            Mul | And | Shl | LShr | AShr if left.is_zero() => return left,
            Add | Or | Xor if left.is_zero() => return right,
            Mul | And if right.is_zero() => return right,
            _ => {}
        }
        LLVMBuildBinOp(self, opcode, left, right)
    }

    binary_operations! {
        add = Add, sub = Sub, mul = Mul, and = And, or = Or, xor = Xor, shl = Shl, lshr = LShr, ashr = AShr,
    }

    pub fn not(&self, value: Value<'c>) -> Value<'c> {
        self.xor(value, value.ty().all_ones())
    }

    pub fn negate(&self, value: Value<'c>) -> Value<'c> {
        self.sub(value.ty().zero(), value)
    }

    pub fn compare(&self, predicate: IntPredicate, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        LLVMBuildICmp(self, predicate, left, right)
    }

    pub fn compare_floats(&self, predicate: FloatPredicate, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        LLVMBuildFCmp(self, predicate, left, right)
    }

    pub fn select(&self, condition: Value<'c>, if_true: Value<'c>, if_false: Value<'c>) -> Value<'c> {
        assert!(condition.ty().is_bool() && if_true.ty() == if_false.ty());
        if let Some(bit) = condition.as_u64().or((if_true == if_false).then_some(0)) {
            return if bit == 0 { if_false } else { if_true };
        }
        LLVMBuildSelect(self, condition, if_true, if_false)
    }

    pub fn freeze(&self, value: Value<'c>) -> Value<'c> {
        LLVMBuildFreeze(self, value)
    }

    /// A cast, or the value itself if it has the type already.
    pub fn cast(&self, opcode: Opcode, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        LLVMBuildCast(self, opcode, value, ty)
    }

    pub fn bitcast(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        self.cast(Opcode::BitCast, value, ty)
    }

    /// Truncates or extends each integer lane to `width` bits.
    pub fn resize(&self, value: Value<'c>, width: u32, signed: bool) -> Value<'c> {
        LLVMBuildIntCast2(self, value, width, signed)
    }

    pub fn extract_element(&self, vector: Value<'c>, index: Value<'c>) -> Value<'c> {
        LLVMBuildExtractElement(self, vector, index)
    }

    pub fn insert_element(&self, vector: Value<'c>, element: Value<'c>, index: Value<'c>) -> Value<'c> {
        LLVMBuildInsertElement(self, vector, element, index)
    }

    /// A vector's lane, a struct's field or an array's element.
    pub fn member(&self, whole: Value<'c>, index: u32) -> Value<'c> {
        assert!(u64::from(index) < whole.ty().member_count());
        match whole.ty().lanes() {
            Some(_) => self.extract_element(whole, self.int(32).constant(index.into())),
            None => LLVMBuildExtractValue(self, whole, index),
        }
    }

    /// A vector's lane, where a scalar stands for every lane.
    pub fn lane(&self, value: Value<'c>, lane: u32) -> Value<'c> {
        if value.ty().lanes().is_some() { self.member(value, lane) } else { value }
    }

    /// A scalar or a vector of type `ty`, from a function of the lane.
    pub fn by_lanes(&self, ty: Type<'c>, mut lane: impl FnMut(u32) -> Value<'c>) -> Value<'c> {
        if ty.lanes().is_some() { self.vector(ty, lane) } else { lane(0) }
    }

    pub fn members(&self, whole: Value<'c>) -> Vec<Value<'c>> {
        (0..whole.ty().member_count()).map(|index| self.member(whole, index as u32)).collect()
    }

    pub fn with_member(&self, whole: Value<'c>, index: u32, member: Value<'c>) -> Value<'c> {
        assert!(whole.ty().member(index.into()) == Some(member.ty()));
        match whole.ty().lanes() {
            Some(_) => self.insert_element(whole, member, self.int(32).constant(index.into())),
            None => LLVMBuildInsertValue(self, whole, member, index),
        }
    }

    /// A vector, struct or array of `members`.
    pub fn compose(&self, ty: Type<'c>, members: &[Value<'c>]) -> Value<'c> {
        if members.iter().all(|member| member.is_constant()) {
            return ty.aggregate(members);
        }
        (0..).zip(members).fold(ty.poison(), |whole, (index, &member)| self.with_member(whole, index, member))
    }

    /// A vector of type `ty`, from a function of the lane.
    pub fn vector(&self, ty: Type<'c>, lane: impl FnMut(u32) -> Value<'c>) -> Value<'c> {
        self.compose(ty, &Vec::from_iter((0..ty.lanes().expect("the type is a vector")).map(lane)))
    }

    pub fn phi(&self, ty: Type<'c>) -> Instruction<'c> {
        LLVMBuildPhi(self, ty)
    }
}

/// Terminators.
impl<'c> Builder<'c> {
    /// An unconditional `br`.
    pub fn jump(&self, target: Block<'c>) {
        LLVMBuildBr(self, target);
    }

    pub fn branch(&self, condition: Value<'c>, if_true: Block<'c>, if_false: Block<'c>) {
        LLVMBuildCondBr(self, condition, if_true, if_false);
    }

    pub fn switch(&self, selector: Value<'c>, default: Block<'c>, cases: &[(Value<'c>, Block<'c>)]) {
        let switch = LLVMBuildSwitch(self, selector, default, cases.len() as u32);
        cases.iter().for_each(|&(value, block)| LLVMAddCase(switch, value, block));
    }

    /// Returns `value`, or nothing if its type is `void`.
    pub fn ret(&self, value: Value<'c>) {
        LLVMBuildRet(self, (!value.ty().is_void()).then_some(value));
    }

    pub fn ret_void(&self) {
        LLVMBuildRet(self, None);
    }

    pub fn unreachable(&self) {
        LLVMBuildUnreachable(self);
    }
}

checked_calls! {
    // These make no instruction, so they pass `builder.raw`, which is not counted.
    fn LLVMCreateBuilderInContext(context: Context) -> LLVMBuilderRef;
    fn LLVMPositionBuilderBefore(builder: &Builder, instruction: Instruction) => (builder.raw, instruction);
    fn LLVMPositionBuilderAtEnd(builder: &Builder, block: Block) => (builder.raw, block);
    fn LLVMSetCurrentDebugLocation2(builder: &Builder, model: Instruction) => (builder.raw, model.debug_location());
    fn LLVMGetInsertBlock(builder: &Builder<'c>) -> Option<Block<'c>> => (builder.raw);

    // The only caller of each of these checks the operands first, since it also folds them or handles vectors.
    fn LLVMBuildBinOp(builder: &Builder, opcode: Opcode, left: Value<'c>, right: Value<'c>) -> Value<'c>
        => (builder, opcode, left, right, UNNAMED);
    fn LLVMBuildSelect(builder: &Builder, condition: Value<'c>, if_true: Value<'c>, if_false: Value<'c>) -> Value<'c>
        => (builder, condition, if_true, if_false, UNNAMED);
    fn LLVMBuildExtractValue(builder: &Builder, whole: Value<'c>, index: u32) -> Value<'c>
        => (builder, whole, index, UNNAMED);
    fn LLVMBuildInsertValue(builder: &Builder, whole: Value<'c>, member: Value<'c>, index: u32) -> Value<'c>
        => (builder, whole, member, index, UNNAMED);

    fn shim_imitate(builder: &Builder, original: Operation, ty: Type<'c>, operands: &[Value<'c>]) -> Instruction<'c>,
        assert operands.len() == original.operand_count() as usize;
    fn LLVMBuildICmp(builder: &Builder, predicate: IntPredicate, left: Value<'c>, right: Value<'c>) -> Value<'c>,
        assert left.ty() == right.ty() => (builder, predicate, left, right, UNNAMED);
    fn LLVMBuildFCmp(builder: &Builder, predicate: FloatPredicate, left: Value<'c>, right: Value<'c>) -> Value<'c>,
        assert left.ty() == right.ty() => (builder, predicate, left, right, UNNAMED);
    fn LLVMBuildFreeze(builder: &Builder, value: Value<'c>) -> Value<'c> => (builder, value, UNNAMED);
    fn LLVMBuildCast(builder: &Builder, opcode: Opcode, value: Value<'c>, ty: Type<'c>) -> Value<'c>
        => (builder, opcode, value, ty, UNNAMED);
    fn LLVMBuildIntCast2(builder: &Builder, value: Value<'c>, width: u32, signed: bool) -> Value<'c>,
        assert value.ty().int_width().is_some() => (builder, value, value.ty().with_int_width(width), signed, UNNAMED);
    fn LLVMBuildExtractElement(builder: &Builder, vector: Value<'c>, index: Value<'c>) -> Value<'c>,
        assert vector.ty().lanes().is_some() => (builder, vector, index, UNNAMED);
    fn LLVMBuildInsertElement(builder: &Builder, vector: Value<'c>, element: Value<'c>, index: Value<'c>) -> Value<'c>,
        assert vector.ty().lanes().is_some() && vector.ty().scalar() == element.ty()
        => (builder, vector, element, index, UNNAMED);
    fn LLVMBuildPhi(builder: &Builder, ty: Type<'c>) -> Instruction<'c> => (builder, ty, UNNAMED);

    fn LLVMBuildBr(builder: &Builder<'c>, target: Block) -> Value<'c>;
    fn LLVMBuildCondBr(builder: &Builder<'c>, condition: Value, if_true: Block, if_false: Block) -> Value<'c>;
    fn LLVMBuildSwitch(builder: &Builder<'c>, selector: Value, default: Block, room: u32) -> Instruction<'c>;
    fn LLVMAddCase(switch: Instruction<'c>, value: Value<'c>, block: Block),
        assert switch.opcode() == Opcode::Switch && value.is_constant() && value.ty() == switch.operand(0).ty();
    fn LLVMBuildRet(builder: &Builder<'c>, value: Option<Value>) -> Value<'c>;
    fn LLVMBuildUnreachable(builder: &Builder<'c>) -> Value<'c>;
}
