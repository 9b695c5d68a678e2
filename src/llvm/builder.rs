//! Writing instructions. LLVM folds constant operands, so a result need not be an instruction.

use std::cell::Cell;
use std::ffi::c_char;

use super::{
    Block, FloatPredicate, Function, Instruction, IntPredicate, Module, Opcode, Operation, Ordering, Type, Value, shim,
    sys::*,
};

const UNNAMED: *const c_char = c"".as_ptr();

pub struct Builder<'c> {
    raw: LLVMBuilderRef,
    /// What is written goes before this, or else at the end of the block.
    anchor: Cell<Option<Instruction<'c>>>,
    writes: Cell<usize>,
}

impl Drop for Builder<'_> {
    fn drop(&mut self) {
        unsafe { LLVMDisposeBuilder(self.raw) }
    }
}

macro_rules! binary_operations {
    ($($name:ident = $opcode:ident,)*) => {$(
        pub fn $name(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
            self.binary(Opcode::$opcode, left, right)
        }
    )*};
}

impl<'c> Builder<'c> {
    /// A builder that inserts before `instruction`, with that instruction's source location.
    pub fn before(instruction: Instruction<'c>) -> Self {
        let raw = unsafe { LLVMCreateBuilderInContext(instruction.ty().context()) };
        let builder = Self { raw, anchor: Cell::new(None), writes: Cell::new(0) };
        builder.move_before(instruction);
        builder
    }

    pub fn move_before(&self, instruction: Instruction<'c>) {
        self.anchor.set(Some(instruction));
        unsafe {
            LLVMPositionBuilderBefore(self.raw, instruction.raw());
            LLVMSetCurrentDebugLocation2(self.raw, LLVMInstructionGetDebugLoc(instruction.raw()));
        }
    }

    /// A builder that must be moved to a block before it writes.
    pub fn unplaced(module: Module<'c>) -> Self {
        Self {
            raw: unsafe { LLVMCreateBuilderInContext(module.context()) },
            anchor: Cell::new(None),
            writes: Cell::new(0),
        }
    }

    pub fn move_to_end(&self, block: Block<'c>) {
        self.anchor.set(None);
        unsafe { LLVMPositionBuilderAtEnd(self.raw, block.raw()) }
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

    /// For one write.
    pub(super) fn raw(&self) -> LLVMBuilderRef {
        self.count_instructions(1);
        self.raw
    }

    /// About how many instructions it has made or folded since it was last asked.
    pub fn take_instruction_count(&self) -> usize {
        self.writes.take()
    }

    /// For work that it does not see, such as the members of a constant that folding lists anew.
    pub fn count_instructions(&self, more: usize) {
        self.writes.update(|count| count + more);
    }

    pub fn anchor(&self) -> Instruction<'c> {
        self.anchor.get().expect("the builder stands before an instruction")
    }

    pub fn block(&self) -> Block<'c> {
        let raw = unsafe { LLVMGetInsertBlock(self.raw) };
        assert!(!raw.is_null(), "the builder is unplaced");
        Block::new(raw)
    }

    pub fn function(&self) -> Function<'c> {
        self.block().function()
    }

    pub fn module(&self) -> Module<'c> {
        Module::of(self.function())
    }

    /// A copy of an instruction or a constant expression, with its flags and metadata, but with this type and these
    /// operands. A call's last operand is its callee.
    pub fn clone_with(&self, original: Operation<'c>, ty: Type<'c>, operands: &[Value<'c>]) -> Instruction<'c> {
        assert!(operands.len() == original.operand_count() as usize);
        Instruction::new(unsafe {
            shim::shim_imitate(self.raw(), original.raw(), ty.raw(), Value::raw_slice(operands))
        })
    }

    /// The integer type of `width` bits.
    pub fn int(&self, width: u32) -> Type<'c> {
        self.block().value().ty().int(width)
    }

    /// An operation with a zero is folded, so that general code need not mind the parts that are empty.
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
        Value::new(unsafe { LLVMBuildBinOp(self.raw(), opcode.raw(), left.raw(), right.raw(), UNNAMED) })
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
        assert!(left.ty() == right.ty());
        Value::new(unsafe { LLVMBuildICmp(self.raw(), predicate, left.raw(), right.raw(), UNNAMED) })
    }

    pub fn compare_floats(&self, predicate: FloatPredicate, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        assert!(left.ty() == right.ty());
        Value::new(unsafe { LLVMBuildFCmp(self.raw(), predicate, left.raw(), right.raw(), UNNAMED) })
    }

    pub fn select(&self, condition: Value<'c>, if_true: Value<'c>, if_false: Value<'c>) -> Value<'c> {
        assert!(condition.ty().is_bool() && if_true.ty() == if_false.ty());
        if let Some(bit) = condition.as_u64().or((if_true == if_false).then_some(0)) {
            return if bit == 0 { if_false } else { if_true };
        }
        Value::new(unsafe { LLVMBuildSelect(self.raw(), condition.raw(), if_true.raw(), if_false.raw(), UNNAMED) })
    }

    pub fn freeze(&self, value: Value<'c>) -> Value<'c> {
        Value::new(unsafe { LLVMBuildFreeze(self.raw(), value.raw(), UNNAMED) })
    }

    /// A cast, or the value itself if it has the type already.
    pub fn cast(&self, opcode: Opcode, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        Value::new(unsafe { LLVMBuildCast(self.raw(), opcode.raw(), value.raw(), ty.raw(), UNNAMED) })
    }

    pub fn bitcast(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        self.cast(Opcode::BitCast, value, ty)
    }

    /// Truncates or extends each integer lane to `width` bits.
    pub fn resize(&self, value: Value<'c>, width: u32, signed: bool) -> Value<'c> {
        assert!(value.ty().int_width().is_some());
        let ty = value.ty().with_int_width(width);
        Value::new(unsafe { LLVMBuildIntCast2(self.raw(), value.raw(), ty.raw(), signed.into(), UNNAMED) })
    }

    pub fn extract_element(&self, vector: Value<'c>, index: Value<'c>) -> Value<'c> {
        assert!(vector.ty().lanes().is_some());
        Value::new(unsafe { LLVMBuildExtractElement(self.raw(), vector.raw(), index.raw(), UNNAMED) })
    }

    pub fn insert_element(&self, vector: Value<'c>, element: Value<'c>, index: Value<'c>) -> Value<'c> {
        assert!(vector.ty().lanes().is_some() && vector.ty().scalar() == element.ty());
        Value::new(unsafe { LLVMBuildInsertElement(self.raw(), vector.raw(), element.raw(), index.raw(), UNNAMED) })
    }

    /// A vector's lane, a struct's field or an array's element.
    pub fn member(&self, whole: Value<'c>, index: u32) -> Value<'c> {
        assert!(u64::from(index) < whole.ty().member_count());
        match whole.ty().lanes() {
            Some(_) => self.extract_element(whole, self.int(32).constant(index.into())),
            None => Value::new(unsafe { LLVMBuildExtractValue(self.raw(), whole.raw(), index, UNNAMED) }),
        }
    }

    pub fn members(&self, whole: Value<'c>) -> Vec<Value<'c>> {
        (0..whole.ty().member_count()).map(|index| self.member(whole, index as u32)).collect()
    }

    pub fn with_member(&self, whole: Value<'c>, index: u32, member: Value<'c>) -> Value<'c> {
        assert!(whole.ty().member(index.into()) == Some(member.ty()));
        match whole.ty().lanes() {
            Some(_) => self.insert_element(whole, member, self.int(32).constant(index.into())),
            None => Value::new(unsafe { LLVMBuildInsertValue(self.raw(), whole.raw(), member.raw(), index, UNNAMED) }),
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

    /// The address `index` elements of type `element` after `pointer`.
    pub fn offset(&self, element: Type<'c>, pointer: Value<'c>, index: Value<'c>) -> Value<'c> {
        assert!(pointer.ty().is_pointer());
        if index.is_zero() {
            return pointer;
        }
        Value::new(unsafe { LLVMBuildGEP2(self.raw(), element.raw(), pointer.raw(), &mut index.raw(), 1, UNNAMED) })
    }

    pub fn offset_by_bytes(&self, pointer: Value<'c>, bytes: u64) -> Value<'c> {
        self.offset(self.int(8), pointer, self.module().size_type().constant(bytes))
    }

    /// A new local variable, at the start of the function.
    pub fn variable(&self, ty: Type<'c>, alignment: u32) -> Value<'c> {
        let variable = Self::at_entry(self.function()).alloca(ty, None);
        variable.set_alignment(alignment);
        variable.value()
    }

    fn access(raw: LLVMValueRef, alignment: u32, volatile: bool) -> Instruction<'c> {
        assert!(alignment.is_power_of_two());
        unsafe {
            LLVMSetAlignment(raw, alignment);
            LLVMSetVolatile(raw, volatile.into());
        }
        Instruction::new(raw)
    }

    pub fn load(&self, ty: Type<'c>, pointer: Value<'c>, alignment: u32, volatile: bool) -> Instruction<'c> {
        assert!(ty.is_sized());
        Self::access(unsafe { LLVMBuildLoad2(self.raw(), ty.raw(), pointer.raw(), UNNAMED) }, alignment, volatile)
    }

    pub fn store(&self, value: Value<'c>, pointer: Value<'c>, alignment: u32, volatile: bool) -> Instruction<'c> {
        Self::access(unsafe { LLVMBuildStore(self.raw(), value.raw(), pointer.raw()) }, alignment, volatile)
    }

    /// A relaxed load, in the scope of the atomic instruction `model`.
    pub fn relaxed_load(
        &self,
        model: Instruction<'c>,
        ty: Type<'c>,
        pointer: Value<'c>,
        alignment: u32,
    ) -> Instruction<'c> {
        assert!(model.is_atomic());
        let load = self.load(ty, pointer, alignment, false);
        self.make_atomic(load, Ordering::LLVMAtomicOrderingMonotonic, model.sync_scope());
        load
    }

    /// A `cmpxchg` in the scope of the atomic instruction `model`, and with its ordering on success.
    pub fn compare_exchange(
        &self,
        model: Instruction<'c>,
        pointer: Value<'c>,
        expected: Value<'c>,
        desired: Value<'c>,
    ) -> Value<'c> {
        assert!(model.is_atomic() && expected.ty() == desired.ty());
        let relaxed = Ordering::LLVMAtomicOrderingMonotonic;
        let ordering =
            if model.ordering() == Ordering::LLVMAtomicOrderingUnordered { relaxed } else { model.ordering() };
        self.compare_exchange_in(model.sync_scope(), ordering, pointer, expected, desired)
    }

    /// A `cmpxchg` that is relaxed on failure.
    pub fn compare_exchange_in(
        &self,
        scope: &[u8],
        ordering: Ordering,
        pointer: Value<'c>,
        expected: Value<'c>,
        desired: Value<'c>,
    ) -> Value<'c> {
        let (relaxed, scope) = (Ordering::LLVMAtomicOrderingMonotonic, self.sync_scope(scope));
        Value::new(unsafe {
            LLVMBuildAtomicCmpXchgSyncScope(
                self.raw(),
                pointer.raw(),
                expected.raw(),
                desired.raw(),
                ordering,
                relaxed,
                scope,
            )
        })
    }

    pub fn call(&self, function: Function<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let (ty, raw, count) = (function.function_type().raw(), Value::raw_slice(arguments), arguments.len() as u32);
        Value::new(unsafe { LLVMBuildCall2(self.raw(), ty, function.raw(), raw, count, UNNAMED) })
    }

    /// Calls `llvm.<name>`, in its form for these types.
    pub fn intrinsic_as(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        self.try_intrinsic(name, result, arguments)
            .unwrap_or_else(|| panic!("`llvm.{name}` has no form for these types"))
    }

    /// The same, for types that come from the input.
    pub fn try_intrinsic(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Option<Value<'c>> {
        Some(self.call(self.module().intrinsic(name, result.function_of(arguments))?, arguments))
    }

    /// Calls an intrinsic whose result has the type of its first argument.
    pub fn intrinsic(&self, name: &str, arguments: &[Value<'c>]) -> Value<'c> {
        self.intrinsic_as(name, arguments[0].ty(), arguments)
    }

    /// Calls `__spirv_<name>`, which is how SPIR-V-friendly IR spells an instruction that LLVM lacks.
    pub fn spirv(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let ty = result.function_of(arguments);
        self.call(self.module().declare(&format!("__spirv_{name}.{ty}"), ty), arguments)
    }

    /// Calls `llvm.memcpy`, with the alignment that both pointers have.
    pub fn copy_memory(&self, to: Value<'c>, from: Value<'c>, length: Value<'c>, alignment: u32, volatile: bool) {
        assert!(alignment.is_power_of_two());
        unsafe {
            let call = LLVMBuildMemCpy(self.raw(), to.raw(), alignment, from.raw(), alignment, length.raw());
            LLVMSetOperand(call, 3, self.int(1).constant(volatile.into()).raw());
        }
    }

    pub fn phi(&self, ty: Type<'c>) -> Instruction<'c> {
        Instruction::new(unsafe { LLVMBuildPhi(self.raw(), ty.raw(), UNNAMED) })
    }

    pub fn branch(&self, condition: Value<'c>, if_true: Block<'c>, if_false: Block<'c>) {
        unsafe { LLVMBuildCondBr(self.raw(), condition.raw(), if_true.raw(), if_false.raw()) };
    }

    pub fn ret(&self, value: Value<'c>) {
        unsafe { LLVMBuildRet(self.raw(), if value.ty().is_void() { std::ptr::null_mut() } else { value.raw() }) };
    }
}

impl<'c> Block<'c> {
    /// Replaces what the block holds with `unreachable`.
    pub fn clear(self) {
        for instruction in Vec::from_iter(self.instructions()).into_iter().rev() {
            instruction.successors().for_each(|next| unsafe { shim::shim_forget_predecessor(next.raw(), self.raw()) });
            instruction.erase();
        }
        Builder::at_end(self).unreachable();
    }
}
