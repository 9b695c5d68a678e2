//! What every LLVM value has: a type, a name, a class and uses.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use super::{Function, Global, Instruction, Opcode, Operation, linked};
use crate::diagnostic::Location;
use crate::llvm::shim::sys::{self, LLVMUseRef, LLVMValueKind, LLVMValueRef};
use crate::llvm::shim::{FromRaw, checked_calls, checked_texts, handle};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Value<'c>(LLVMValueRef, PhantomData<&'c ()>);
handle!(Value, LLVMValueRef);

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Use<'c>(LLVMUseRef, PhantomData<&'c ()>);
handle!(Use, LLVMUseRef);

#[derive(Clone, Copy)]
pub enum ValueKind<'c> {
    Instruction(Instruction<'c>),
    Argument,
    Function(Function<'c>),
    Global(Global<'c>),
    /// An alias, with its aliasee.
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
    /// A block, a block address, metadata, or another value that is not data.
    Other,
}

impl<'c> Value<'c> {
    /// The name, which is empty for an unnamed value and need not be UTF-8.
    #[inline]
    pub fn name(self) -> &'c [u8] {
        if self.has_name() { LLVMGetValueName2(self) } else { &[] }
    }

    pub fn display_name(self) -> Cow<'c, str> {
        String::from_utf8_lossy(self.name())
    }

    #[inline]
    pub fn kind(self) -> ValueKind<'c> {
        self.as_instruction().map_or_else(|| self.other_kind(), ValueKind::Instruction)
    }

    fn other_kind(self) -> ValueKind<'c> {
        use LLVMValueKind::*;
        let raw = self.0;
        // SAFETY: each arm reads the value as the class that LLVM has just named. An integer's words belong to the
        // constant, which lives as long as the context.
        unsafe {
            match self.raw_kind() {
                LLVMArgumentValueKind => ValueKind::Argument,
                LLVMFunctionValueKind => ValueKind::Function(Function::from_raw(raw)),
                LLVMGlobalVariableValueKind => ValueKind::Global(Global::from_raw(raw)),
                LLVMGlobalAliasValueKind => ValueKind::Alias(Self::from_raw(sys::LLVMAliasGetAliasee(raw))),
                LLVMConstantIntValueKind | LLVMConstantFPValueKind if self.ty().lanes().is_some() => {
                    ValueKind::Aggregate
                }
                LLVMConstantIntValueKind => {
                    let mut count = 0;
                    let words = sys::shim_integer_words(raw, &mut count);
                    ValueKind::Int(std::slice::from_raw_parts(words, count))
                }
                LLVMConstantFPValueKind => ValueKind::Float(sys::shim_float_bits(raw)),
                LLVMConstantAggregateZeroValueKind
                | LLVMConstantPointerNullValueKind
                | LLVMConstantTargetNoneValueKind => ValueKind::Null,
                LLVMUndefValueValueKind | LLVMPoisonValueKind => ValueKind::Undefined,
                LLVMConstantArrayValueKind
                | LLVMConstantStructValueKind
                | LLVMConstantVectorValueKind
                | LLVMConstantDataArrayValueKind
                | LLVMConstantDataVectorValueKind => ValueKind::Aggregate,
                LLVMConstantExprValueKind => ValueKind::Expression(Operation::new(self, sys::LLVMGetConstOpcode(raw))),
                LLVMInlineAsmValueKind => ValueKind::InlineAssembly,
                _ => ValueKind::Other,
            }
        }
    }

    #[inline]
    pub fn as_instruction(self) -> Option<Instruction<'c>> {
        // SAFETY: the value is of that class.
        (self.raw_kind() == LLVMValueKind::LLVMInstructionValueKind).then(|| unsafe { Instruction::from_raw(self.0) })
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
        // SAFETY: the value is of that class.
        (self.raw_kind() == LLVMValueKind::LLVMFunctionValueKind).then(|| unsafe { Function::from_raw(self.0) })
    }

    /// A parameter's function and index.
    pub fn as_parameter(self) -> Option<(Function<'c>, usize)> {
        let function = LLVMGetParamParent(self)?;
        Some((function, function.parameters().position(|parameter| parameter == self)?))
    }

    pub fn as_global(self) -> Option<Global<'c>> {
        if let ValueKind::Global(global) = self.kind() { Some(global) } else { None }
    }

    /// Whether this is what LLVM calls a `GlobalValue`: a function, a global variable, an alias or an ifunc.
    pub(in crate::llvm) fn is_global_value(self) -> bool {
        LLVMIsAGlobalValue(self).is_some()
    }

    pub(in crate::llvm) fn is_alias(self) -> bool {
        matches!(self.kind(), ValueKind::Alias(_))
    }

    /// The value behind any pointer casts, and behind any `getelementptr` whose indices are all zero.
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

    /// Each user, once for each of its uses. LLVM keeps no list of uses for integers, floats and other plain constants.
    pub fn users(self) -> impl Iterator<Item = Self> {
        linked(LLVMGetFirstUse(self), LLVMGetNextUse).map(LLVMGetUser)
    }

    pub fn is_used(self) -> bool {
        LLVMGetFirstUse(self).is_some()
    }

    /// Whether the value has a use other than in constant expressions that nothing uses.
    pub fn has_live_uses(self) -> bool {
        self.is_used() && (!self.is_constant() || shim_has_live_uses(self))
    }

    /// The value's function or global, and its source line. This leaves out the value's text, since printing is slow.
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
}

/// The value as LLVM prints it. Printing takes time in proportion to the module, so it is for messages only.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind() {
            ValueKind::Function(_) | ValueKind::Global(_) => write!(f, "@{}", self.display_name()),
            _ => f.write_str(LLVMPrintValueToString(*self).trim()),
        }
    }
}

checked_calls! {
    fn LLVMGetParamParent(value: Value<'c>) -> Option<Function<'c>>, if value.raw_kind() == LLVMValueKind::LLVMArgumentValueKind;
    fn LLVMIsAGlobalValue(value: Value<'c>) -> Option<Value<'c>>;
    fn LLVMGetFirstUse(value: Value<'c>) -> Option<Use<'c>>;
    fn LLVMGetNextUse(usage: Use<'c>) -> Option<Use<'c>>;
    fn LLVMGetUser(usage: Use<'c>) -> Value<'c>;
    fn LLVMPrintValueToString(value: Value) -> String;
    fn shim_has_live_uses(value: Value) -> bool, assert value.is_constant();
}

checked_texts! {
    fn LLVMGetValueName2(value: Value<'c>);
}
