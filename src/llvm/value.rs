//! What every LLVM value has, and constants.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use super::shim::{self, Bytes, take_message};
use super::{Function, Global, Instruction, Opcode, Operation, Type, TypeKind, linked, sys::*};
use crate::diagnostic::Location;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Value<'c>(LLVMValueRef, PhantomData<&'c ()>);

#[derive(Clone, Copy)]
pub enum ValueKind<'c> {
    Instruction(Instruction<'c>),
    Argument,
    Function(Function<'c>),
    Global(Global<'c>),
    /// With what it stands for.
    Alias(Value<'c>),
    /// An integer's 64-bit words, lowest first.
    Int(&'c [u64]),
    /// A float's bits.
    Float(u64),
    /// `null` or `zeroinitializer`.
    Null,
    /// `undef` or `poison`.
    Undefined,
    /// A constant vector, array or struct: see [`Value::member`].
    Aggregate,
    Expression(Operation<'c>),
    InlineAssembly,
    /// Blocks and their addresses, metadata, and other values that are no data.
    Other,
}

impl<'c> Value<'c> {
    pub(super) fn new(raw: LLVMValueRef) -> Self {
        debug_assert!(!raw.is_null());
        Self(raw, PhantomData)
    }

    pub(super) fn optional(raw: LLVMValueRef) -> Option<Self> {
        (!raw.is_null()).then(|| Self::new(raw))
    }

    pub(super) fn raw(self) -> LLVMValueRef {
        self.0
    }

    pub(super) fn raw_slice(values: &[Self]) -> *mut LLVMValueRef {
        values.as_ptr().cast_mut().cast()
    }

    pub fn ty(self) -> Type<'c> {
        Type::new(unsafe { LLVMTypeOf(self.0) })
    }

    /// Empty for an unnamed value. Names need not be UTF-8.
    pub fn name(self) -> &'c [u8] {
        unsafe { Bytes::from_getter(|size| LLVMGetValueName2(self.0, size)).get() }
    }

    pub fn display_name(self) -> Cow<'c, str> {
        String::from_utf8_lossy(self.name())
    }

    pub fn set_name(self, name: &[u8]) {
        unsafe { LLVMSetValueName2(self.0, name.as_ptr().cast(), name.len()) }
    }

    pub fn take_name(self, from: Self) {
        let name = from.name().to_vec();
        if !name.is_empty() {
            from.set_name(&[]);
            self.set_name(&name);
        }
    }

    pub fn kind(self) -> ValueKind<'c> {
        use LLVMValueKind::*;
        unsafe {
            match LLVMGetValueKind(self.0) {
                LLVMInstructionValueKind => ValueKind::Instruction(Instruction::new(self.0)),
                LLVMArgumentValueKind => ValueKind::Argument,
                LLVMFunctionValueKind => ValueKind::Function(Function::new(self.0)),
                LLVMGlobalVariableValueKind => ValueKind::Global(Global::new(self.0)),
                LLVMGlobalAliasValueKind => ValueKind::Alias(Self::new(LLVMAliasGetAliasee(self.0))),
                LLVMConstantIntValueKind | LLVMConstantFPValueKind if self.ty().lanes().is_some() => {
                    ValueKind::Aggregate
                }
                LLVMConstantIntValueKind => {
                    let mut count = 0;
                    let words = shim::shim_integer_words(self.0, &mut count);
                    ValueKind::Int(std::slice::from_raw_parts(words, count))
                }
                LLVMConstantFPValueKind => ValueKind::Float(shim::shim_float_bits(self.0)),
                LLVMConstantAggregateZeroValueKind
                | LLVMConstantPointerNullValueKind
                | LLVMConstantTargetNoneValueKind => ValueKind::Null,
                LLVMUndefValueValueKind | LLVMPoisonValueKind => ValueKind::Undefined,
                LLVMConstantArrayValueKind
                | LLVMConstantStructValueKind
                | LLVMConstantVectorValueKind
                | LLVMConstantDataArrayValueKind
                | LLVMConstantDataVectorValueKind => ValueKind::Aggregate,
                LLVMConstantExprValueKind => ValueKind::Expression(Operation::new(self, LLVMGetConstOpcode(self.0))),
                LLVMInlineAsmValueKind => ValueKind::InlineAssembly,
                _ => ValueKind::Other,
            }
        }
    }

    pub fn is_constant(self) -> bool {
        unsafe { LLVMIsConstant(self.0) != 0 }
    }

    /// Whether this is the constant of all zero bits.
    pub fn is_zero(self) -> bool {
        unsafe { LLVMIsNull(self.0) != 0 }
    }

    pub fn is_undefined(self) -> bool {
        unsafe { LLVMIsUndef(self.0) != 0 }
    }

    pub fn as_instruction(self) -> Option<Instruction<'c>> {
        if let ValueKind::Instruction(instruction) = self.kind() { Some(instruction) } else { None }
    }

    /// An instruction or a constant expression.
    pub fn as_operation(self) -> Option<Operation<'c>> {
        match self.kind() {
            ValueKind::Instruction(instruction) => Some(*instruction),
            ValueKind::Expression(expression) => Some(expression),
            _ => None,
        }
    }

    pub fn as_function(self) -> Option<Function<'c>> {
        if let ValueKind::Function(function) = self.kind() { Some(function) } else { None }
    }

    /// A parameter's function and index.
    pub fn as_parameter(self) -> Option<(Function<'c>, usize)> {
        let function =
            matches!(self.kind(), ValueKind::Argument).then(|| Function::new(unsafe { LLVMGetParamParent(self.0) }))?;
        Some((function, function.parameters().position(|parameter| parameter == self)?))
    }

    pub fn as_global(self) -> Option<Global<'c>> {
        if let ValueKind::Global(global) = self.kind() { Some(global) } else { None }
    }

    /// An integer constant that fits 64 bits, read as unsigned.
    pub fn as_u64(self) -> Option<u64> {
        match self.kind() {
            ValueKind::Int([low, high @ ..]) if high.iter().all(|&word| word == 0) => Some(*low),
            _ => None,
        }
    }

    /// An integer constant of at most 64 bits, read as signed.
    pub fn as_i64(self) -> Option<i64> {
        let (bits, unused) = (self.as_u64()?, 64u32.checked_sub(self.ty().int_width()?)?);
        Some((bits << unused) as i64 >> unused)
    }

    /// An integer constant as the 32-bit word of a SPIR-V literal.
    pub fn as_word(self) -> Option<u32> {
        u32::try_from(self.as_u64()?).ok().or_else(|| Some(i32::try_from(self.as_i64()?).ok()? as u32))
    }

    /// A member of a constant vector, array or struct. A constant expression has none.
    pub fn member(self, index: u64) -> Option<Self> {
        let index = u32::try_from(index).ok().filter(|_| self.is_constant() && index < self.ty().member_count())?;
        Self::optional(unsafe { LLVMGetAggregateElement(self.0, index) })
    }

    pub fn members(self) -> impl Iterator<Item = Self> {
        (0..self.ty().member_count()).map_while(move |index| self.member(index))
    }

    /// Whether this is a constant that is made of no other: a number, a null, or a plain list of numbers.
    pub fn is_plain_data(self) -> bool {
        self.is_constant() && unsafe { LLVMIsAGlobalValue(self.0).is_null() && LLVMGetNumOperands(self.0) == 0 }
    }

    /// The constants that a constant expression or a constant aggregate is made of, unless it is plain data.
    pub fn constituents(self) -> impl Iterator<Item = Self> {
        let is_compound = matches!(self.kind(), ValueKind::Expression(_) | ValueKind::Aggregate);
        let count = if is_compound { unsafe { LLVMGetNumOperands(self.0) as u32 } } else { 0 };
        (0..count).map(move |index| Self::new(unsafe { LLVMGetOperand(self.0, index) }))
    }

    /// A constant pointer, `bytes` further on.
    pub fn offset_by(self, bytes: Self) -> Self {
        assert!(self.is_constant() && self.ty().is_pointer() && bytes.is_constant());
        Self::new(unsafe { LLVMConstGEP2(self.ty().int(8).raw(), self.0, &mut bytes.raw(), 1) })
    }

    /// A constant pointer, in the address space of the pointer type `ty`.
    pub fn in_address_space(self, ty: Type<'c>) -> Self {
        assert!(self.is_constant() && self.ty().is_pointer() && ty.is_pointer());
        Self::new(unsafe { LLVMConstPointerCast(self.0, ty.raw()) })
    }

    /// The bytes of a constant `i8` array, up to its first null.
    pub fn as_c_string(self) -> Option<&'c [u8]> {
        if self.is_zero() && self.ty().kind() == TypeKind::Array(self.ty().int(8), self.ty().member_count()) {
            return Some(&[]);
        }
        unsafe {
            if LLVMIsAConstantDataArray(self.0).is_null() || LLVMIsConstantString(self.0) == 0 {
                return None;
            }
            Bytes::from_getter(|size| LLVMGetAsString(self.0, size)).get().split(|&byte| byte == 0).next()
        }
    }

    /// The value behind any pointer casts and address computations that add nothing.
    pub fn strip_casts(self) -> Self {
        let mut value = self;
        while let Some(operation) = value.as_operation() {
            let keeps_address = match operation.opcode() {
                Opcode::BitCast | Opcode::AddrSpaceCast => true,
                Opcode::GetElementPtr => operation.operands().skip(1).all(Self::is_zero),
                _ => false,
            };
            // In unreachable code an instruction may be its own operand.
            if !keeps_address || operation.operand(0) == value || operation.operand(0) == self {
                break;
            }
            value = operation.operand(0);
        }
        value
    }

    /// Each user, once for each of its uses. Integers, floats and other plain constants keep no list.
    pub fn users(self) -> impl Iterator<Item = Self> {
        linked(unsafe { LLVMGetFirstUse(self.0) }, LLVMGetNextUse).map(|usage| Self::new(unsafe { LLVMGetUser(usage) }))
    }

    pub fn is_used(self) -> bool {
        unsafe { !LLVMGetFirstUse(self.0).is_null() }
    }

    /// Whether the value has a use other than in constant expressions that nothing uses.
    pub fn has_live_uses(self) -> bool {
        self.is_used() && (!self.is_constant() || unsafe { shim::shim_has_live_uses(self.0) })
    }

    /// Where the value is, as far as that can be said without printing it, which is slow.
    pub fn place(self) -> Location {
        match self.kind() {
            ValueKind::Instruction(instruction) => {
                Location { source: instruction.source_line(), ..instruction.block().function().location() }
            }
            ValueKind::Argument if let Some((function, _)) = self.as_parameter() => function.location(),
            ValueKind::Function(function) => function.location(),
            ValueKind::Global(global) => global.location(),
            _ => Location::default(),
        }
    }

    pub fn replace_all_uses_with(self, replacement: Self) {
        assert!(self.ty() == replacement.ty() && self != replacement);
        unsafe { LLVMReplaceAllUsesWith(self.0, replacement.0) }
    }
}

/// The value as LLVM prints it. That takes time in proportion to the module, so it is for messages only.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind() {
            ValueKind::Function(_) | ValueKind::Global(_) => write!(f, "@{}", self.display_name()),
            _ => f.write_str(unsafe { take_message(LLVMPrintValueToString(self.0)) }.trim()),
        }
    }
}
