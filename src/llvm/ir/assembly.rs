//! Inline assembly.

use super::{Type, Value, ValueKind};
use crate::llvm::shim::sys::LLVMInlineAsmDialect;
use crate::llvm::shim::{checked_calls, checked_texts};

pub struct Assembly<'t> {
    pub text: &'t [u8],
    pub constraints: &'t [u8],
    pub has_side_effects: bool,
}

impl Value<'_> {
    fn is_assembly(self) -> bool {
        matches!(self.kind(), ValueKind::InlineAssembly)
    }

    pub fn is_assembly_in_intel_syntax(self) -> bool {
        self.is_assembly() && LLVMGetInlineAsmDialect(self) == LLVMInlineAsmDialect::LLVMInlineAsmDialectIntel
    }
}

impl<'t> Assembly<'t> {
    pub fn of(value: Value<'t>) -> Option<Self> {
        value.is_assembly().then(|| Self {
            text: LLVMGetInlineAsmAsmString(value),
            constraints: LLVMGetInlineAsmConstraintString(value),
            has_side_effects: LLVMGetInlineAsmHasSideEffects(value),
        })
    }

    /// The positions of the arguments that are addresses of the operands, and so must have `elementtype`.
    pub fn indirect_arguments(&self) -> impl Iterator<Item = usize> {
        let has_argument = |constraint: &&[u8]| {
            matches!(constraint, [b'=', b'*', ..]) || !matches!(constraint, [b'=' | b'~' | b'!', ..])
        };
        let arguments = self.constraints.split(|&byte| byte == b',').filter(has_argument).enumerate();
        arguments.filter(|(_, constraint)| matches!(constraint, [b'=', b'*', ..] | [b'*', ..])).map(|(index, _)| index)
    }

    /// The assembly as the callee of a call, if the constraints fit the function type `ty`.
    pub fn callee<'c>(&self, ty: Type<'c>) -> Option<Value<'c>> {
        shim_assembly(ty, self.text, self.constraints, self.has_side_effects)
    }
}

checked_calls! {
    fn LLVMGetInlineAsmDialect(value: Value) -> LLVMInlineAsmDialect, assert value.is_assembly();
    fn LLVMGetInlineAsmHasSideEffects(value: Value) -> bool, assert value.is_assembly();
    fn shim_assembly(ty: Type<'c>, text: &[u8], constraints: &[u8], has_side_effects: bool) -> Option<Value<'c>>;
}

checked_texts! {
    fn LLVMGetInlineAsmAsmString(value: Value<'c>), assert value.is_assembly();
    fn LLVMGetInlineAsmConstraintString(value: Value<'c>), assert value.is_assembly();
}
