//! Adding and removing the attributes of functions, calls and global variables.

use crate::llvm::ir::{AttributeKind, AttributeRef, AttributeSite, Context, Function, Type, Value};
use crate::llvm::shim::checked_calls;

/// An attribute of a function, a parameter or a result.
#[derive(Clone, Copy)]
pub enum Attribute<'a, 'c> {
    /// An attribute that LLVM defines, with its number. The number is zero if the attribute takes none.
    Number(&'a str, u64),
    Type(&'a str, Type<'c>),
    /// A string attribute: `"key"="value"`.
    Text(&'a [u8], &'a [u8]),
}

impl<'c> Attribute<'_, 'c> {
    fn intern(self, context: Context<'c>) -> AttributeRef<'c> {
        match self {
            Self::Number(name, number) => LLVMCreateEnumAttribute(context, AttributeKind::named(name), number),
            Self::Type(name, ty) => LLVMCreateTypeAttribute(context, AttributeKind::named(name), ty),
            Self::Text(key, value) => LLVMCreateStringAttribute(context, key, value),
        }
    }
}

impl<'c> Value<'c> {
    /// Adds an attribute to a function, a call or a global variable.
    pub fn put_attribute(self, site: AttributeSite, attribute: Attribute<'_, 'c>) {
        shim_put_attribute(self, site, attribute.intern(self.ty().context()))
    }

    /// Adds an attribute in the form that [`Self::spelled_attributes`] returns.
    pub fn put_spelled_attribute(self, key: &[u8], value: &[u8]) {
        shim_put_spelled_attribute(self, key, value)
    }

    /// Removes an attribute that LLVM defines from a function or a call.
    pub fn remove_attribute(self, site: AttributeSite, name: &str) {
        shim_remove_attribute(self, site, AttributeKind::named(name))
    }
}

impl<'c> Function<'c> {
    pub fn add_attribute(self, site: AttributeSite, attribute: Attribute<'_, 'c>) {
        LLVMAddAttributeAtIndex(self, site, attribute.intern(self.ty().context()))
    }

    /// Sets an attribute that holds a type, such as `byval`, and also `align` unless the parameter has it.
    pub fn set_pointee(self, parameter: u32, name: &str, ty: Type<'c>, alignment: u32) {
        let site = AttributeSite::Parameter(parameter);
        self.add_attribute(site, Attribute::Type(name, ty));
        if self.attribute(site, "align").is_none() {
            self.add_attribute(site, Attribute::Number("align", alignment.into()));
        }
    }

    /// Removes the attributes that say that the function writes no memory or never returns. They would be false once it
    /// writes its result through a new parameter.
    pub fn drop_effect_attributes(self) {
        for name in ["memory", "noreturn", "speculatable"] {
            self.remove_attribute(AttributeSite::Function, name);
        }
    }
}

checked_calls! {
    fn LLVMCreateEnumAttribute(context: Context<'c>, kind: AttributeKind, number: u64) -> AttributeRef<'c>;
    fn LLVMCreateTypeAttribute(context: Context<'c>, kind: AttributeKind, ty: Type) -> AttributeRef<'c>;
    fn LLVMCreateStringAttribute(context: Context<'c>, key: &[u8], value: &[u8]) -> AttributeRef<'c>
        => (context, key, key.len(), value, value.len());
    fn LLVMAddAttributeAtIndex(function: Function, site: AttributeSite, attribute: AttributeRef);
    fn shim_put_attribute(owner: Value, site: AttributeSite, attribute: AttributeRef);
    fn shim_put_spelled_attribute(owner: Value, key: &[u8], value: &[u8]);
    fn shim_remove_attribute(owner: Value, site: AttributeSite, kind: AttributeKind),
        assert owner.is_function_or_call();
}
