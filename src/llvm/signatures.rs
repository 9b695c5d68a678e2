//! Giving a function one more parameter, and its calls one more argument.

use super::function::attribute_kind;
use super::{AttributeSite, Builder, Call, Function, Type, Value, shim, sys::*};

impl<'c> Function<'c> {
    /// Moves the body to a new, unnamed function that takes a last parameter of type `extra`, and no variable arguments.
    ///
    /// This function keeps its name and its uses. Returns the new function and its new parameter.
    pub fn with_extra_parameter(self, extra: Type<'c>) -> (Self, Value<'c>) {
        let types = Vec::from_iter(self.parameters().map(Value::ty).chain([extra]));
        let longer = self.declare_like(self.return_type().function(&types));
        for (old, new) in self.parameters().zip(longer.parameters()) {
            new.set_name(old.name());
            old.replace_all_uses_with(new);
        }
        unsafe {
            shim::shim_move_body(self.raw(), longer.raw());
            // A subprogram belongs to one function.
            LLVMSetSubprogram(self.raw(), std::ptr::null_mut());
        }
        (longer, longer.parameters().last().expect("a parameter was added"))
    }

    /// Removes the attributes that rule out writing through a new parameter, and then returning.
    pub fn drop_effect_attributes(self) {
        for name in ["memory", "noreturn", "speculatable"] {
            unsafe { LLVMRemoveEnumAttributeAtIndex(self.raw(), AttributeSite::Function.index(), attribute_kind(name)) }
        }
    }
}

impl<'c> Call<'c> {
    /// Replaces this call with one of `function`, which has the same result type. The metadata stays.
    pub fn redirect(self, function: Function<'c>, arguments: &[Value<'c>]) -> Self {
        let call = Builder::before(*self).call_as_declared(function, arguments);
        unsafe { shim::shim_copy_attachments(self.raw(), call.raw()) };
        call.set_fast_math(self.fast_math());
        self.replace_all_uses_and_name(call.value());
        self.erase();
        call
    }
}
