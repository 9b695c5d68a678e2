//! Inline assembly.

use super::shim::{self, Bytes};
use super::{Type, Value, ValueKind, sys::*};

pub struct Assembly<'t> {
    pub text: &'t [u8],
    pub constraints: &'t [u8],
    pub has_side_effects: bool,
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

    /// What a call can take as its callee, if the constraints fit the function type `ty`.
    pub fn callee<'c>(&self, ty: Type<'c>) -> Option<Value<'c>> {
        let (text, constraints) = (Bytes::new(self.text), Bytes::new(self.constraints));
        Value::optional(unsafe { shim::shim_assembly(ty.raw(), text, constraints, self.has_side_effects) })
    }
}
