//! Inline assembly.

use super::shim::{self, Bytes};
use super::{Type, Value, ValueKind, sys::*};

pub struct Assembly<'t> {
    pub text: &'t [u8],
    pub constraints: &'t [u8],
    pub has_side_effects: bool,
}

impl Value<'_> {
    pub fn is_assembly_in_intel_syntax(self) -> bool {
        matches!(self.kind(), ValueKind::InlineAssembly)
            && unsafe { LLVMGetInlineAsmDialect(self.raw()) } == LLVMInlineAsmDialect::LLVMInlineAsmDialectIntel
    }
}

impl<'t> Assembly<'t> {
    pub fn of(value: Value<'t>) -> Option<Self> {
        matches!(value.kind(), ValueKind::InlineAssembly).then(|| unsafe {
            Self {
                text: Bytes::from_getter(|size| LLVMGetInlineAsmAsmString(value.raw(), size)).get(),
                constraints: Bytes::from_getter(|size| LLVMGetInlineAsmConstraintString(value.raw(), size)).get(),
                has_side_effects: LLVMGetInlineAsmHasSideEffects(value.raw()) != 0,
            }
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

    /// What a call can take as its callee, if the constraints fit the function type `ty`.
    pub fn callee<'c>(&self, ty: Type<'c>) -> Option<Value<'c>> {
        let (text, constraints) = (Bytes::new(self.text), Bytes::new(self.constraints));
        Value::optional(unsafe { shim::shim_assembly(ty.raw(), text, constraints, self.has_side_effects) })
    }
}
