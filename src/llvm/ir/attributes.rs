//! Reading the attributes of functions, calls and global variables.

use std::ffi::{c_uint, c_void};
use std::marker::PhantomData;

use super::{Call, Function, Instruction, Type, Value};
use crate::llvm::shim::sys::{
    self, LLVMAttributeFunctionIndex, LLVMAttributeIndex, LLVMAttributeRef, LLVMAttributeReturnIndex,
};
use crate::llvm::shim::{Bytes, IntoRaw, checked_calls, handle};

/// What an attribute applies to. LLVM calls this the attribute's index.
#[derive(Clone, Copy)]
pub enum AttributeSite {
    Function,
    Return,
    Parameter(u32),
}

impl AttributeSite {
    fn new(index: LLVMAttributeIndex) -> Self {
        match index {
            _ if index == LLVMAttributeFunctionIndex => Self::Function,
            _ if index == LLVMAttributeReturnIndex => Self::Return,
            _ => Self::Parameter(index - 1),
        }
    }
}

impl IntoRaw<LLVMAttributeIndex> for AttributeSite {
    #[inline]
    fn into_raw(self) -> LLVMAttributeIndex {
        match self {
            Self::Function => LLVMAttributeFunctionIndex,
            Self::Return => LLVMAttributeReturnIndex,
            Self::Parameter(index) => index + 1,
        }
    }
}

/// The id of an attribute that LLVM defines.
#[derive(Clone, Copy)]
pub struct AttributeKind(u32);

impl AttributeKind {
    pub fn named(name: &str) -> Self {
        let kind = LLVMGetEnumAttributeKindForName(name);
        assert!(kind != 0, "LLVM has no attribute `{name}`");
        Self(kind)
    }
}

impl IntoRaw<u32> for AttributeKind {
    #[inline]
    fn into_raw(self) -> u32 {
        self.0
    }
}

/// An attribute that the context has interned.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct AttributeRef<'c>(LLVMAttributeRef, PhantomData<&'c ()>);
handle!(AttributeRef, LLVMAttributeRef);

/// Identifies all the attributes of a function or a call. LLVM interns these lists, so equal lists have equal ids.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AttributeListId(*const c_void);

/// One of the attributes that LLVM defines, as opposed to a `"key"="value"` pair.
pub struct EnumAttribute {
    pub site: AttributeSite,
    pub name: &'static str,
    /// Zero for an attribute that takes no number.
    pub number: u64,
}

/// An attribute as its key and its value, which may be empty. For an attribute that LLVM defines, the key is the whole
/// of its spelling in IR, such as `memory(read)`.
type Spelled = (Vec<u8>, Vec<u8>);

impl<'c> Value<'c> {
    pub(in crate::llvm) fn is_function_or_call(self) -> bool {
        self.as_function().is_some() || self.as_instruction().and_then(Instruction::as_call).is_some()
    }

    /// The value of the string attribute `"key"="value"` on a function, a call or a global variable. A variable has one
    /// set of attributes, whatever the site.
    pub fn string_attribute_at(self, site: AttributeSite, key: &str) -> Option<&'c [u8]> {
        let mut value = Bytes::new(&[]);
        // SAFETY: the shim has set `value` to text that the context owns.
        shim_text_attribute(self, site, key, &mut value).then(|| unsafe { value.get() })
    }

    pub fn string_attribute(self, key: &str) -> Option<&'c [u8]> {
        self.string_attribute_at(AttributeSite::Function, key)
    }

    /// The attributes of a function itself, or of a global variable.
    pub fn spelled_attributes(self) -> Vec<Spelled> {
        extern "C" fn push(list: &mut Vec<Spelled>, key: Bytes, value: Bytes) {
            // SAFETY: the shim keeps the text alive until this callback returns.
            list.push(unsafe { (key.get().to_vec(), value.get().to_vec()) })
        }
        let mut list = Vec::<Spelled>::new();
        // SAFETY: the shim takes any value, and only passes `list` on to `push`, whose signature it expects.
        unsafe { sys::shim_each_attribute(self.into_raw(), (&raw mut list).cast(), push as *const _) };
        list
    }

    pub fn attribute_list_id(self) -> AttributeListId {
        AttributeListId(shim_attribute_list(self))
    }

    /// The attributes of a function or a call, including the attributes of its result and its parameters.
    pub fn enum_attributes(self) -> Vec<EnumAttribute> {
        extern "C" fn push(list: &mut Vec<EnumAttribute>, index: c_uint, name: Bytes, number: u64) {
            // SAFETY: the names are string literals in LLVM.
            let name = str::from_utf8(unsafe { name.get() }).unwrap_or_default();
            list.push(EnumAttribute { site: AttributeSite::new(index), name, number })
        }
        assert!(self.is_function_or_call());
        let mut list = Vec::<EnumAttribute>::new();
        // SAFETY: the owner's class is checked. The shim only passes `list` on to `push`, whose signature it expects.
        unsafe { sys::shim_each_enum_attribute(self.into_raw(), (&raw mut list).cast(), push as *const _) };
        list
    }
}

impl<'c> Function<'c> {
    pub(in crate::llvm) fn attribute(self, site: AttributeSite, name: &str) -> Option<AttributeRef<'c>> {
        LLVMGetEnumAttributeAtIndex(self, site, AttributeKind::named(name))
    }

    pub fn has_attributes(self, site: AttributeSite) -> bool {
        LLVMGetAttributeCountAtIndex(self, site) != 0
    }

    /// The number in the attribute `name`, which is zero for an attribute that takes no number.
    pub fn attribute_value(self, site: AttributeSite, name: &str) -> Option<u64> {
        self.attribute(site, name).map(LLVMGetEnumAttributeValue)
    }

    /// The type in the attribute `name`, such as `sret` or `byval`.
    pub fn type_attribute(self, site: AttributeSite, name: &str) -> Option<Type<'c>> {
        LLVMGetTypeAttributeValue(self.attribute(site, name)?)
    }
}

impl<'c> Call<'c> {
    /// An attribute that the call itself gives an argument.
    fn own_attribute(self, index: u32, name: &str) -> Option<AttributeRef<'c>> {
        LLVMGetCallSiteEnumAttribute(self, AttributeSite::Parameter(index), AttributeKind::named(name))
    }

    /// An attribute of an argument, or else of the callee's parameter.
    fn attribute(self, index: u32, name: &str) -> Option<AttributeRef<'c>> {
        self.own_attribute(index, name).or_else(|| self.function()?.attribute(AttributeSite::Parameter(index), name))
    }

    /// The number in an attribute that the call itself gives an argument. It is zero if the attribute takes no number.
    pub fn argument_attribute(self, index: u32, name: &str) -> Option<u64> {
        self.own_attribute(index, name).map(LLVMGetEnumAttributeValue)
    }

    /// The `align` attribute of an argument.
    pub fn argument_alignment(self, index: u32) -> Option<u32> {
        LLVMGetEnumAttributeValue(self.attribute(index, "align")?).try_into().ok()
    }

    /// The alignment that both pointers of a `memcpy` or a `memmove` have.
    pub fn copy_alignment(self) -> u32 {
        self.argument_alignment(0).min(self.argument_alignment(1)).unwrap_or(1)
    }

    /// The type in an argument's attribute `name`, such as `sret` or `byval`.
    pub fn argument_type_attribute(self, index: u32, name: &str) -> Option<Type<'c>> {
        LLVMGetTypeAttributeValue(self.attribute(index, name)?)
    }
}

checked_calls! {
    fn LLVMGetEnumAttributeKindForName(name: &str) -> u32 => (name, name.len());
    fn LLVMGetAttributeCountAtIndex(function: Function, site: AttributeSite) -> u32;
    fn LLVMGetEnumAttributeAtIndex(function: Function<'c>, site: AttributeSite, kind: AttributeKind)
        -> Option<AttributeRef<'c>>;
    fn LLVMGetCallSiteEnumAttribute(call: Call<'c>, site: AttributeSite, kind: AttributeKind)
        -> Option<AttributeRef<'c>>;
    fn LLVMIsEnumAttribute(attribute: AttributeRef) -> bool;
    fn LLVMGetEnumAttributeValue(attribute: AttributeRef) -> u64, if LLVMIsEnumAttribute(attribute);
    fn LLVMIsTypeAttribute(attribute: AttributeRef) -> bool;
    fn LLVMGetTypeAttributeValue(attribute: AttributeRef<'c>) -> Option<Type<'c>>, if LLVMIsTypeAttribute(attribute);
    fn shim_text_attribute(owner: Value, site: AttributeSite, key: &str, value: &mut Bytes) -> bool;
    fn shim_attribute_list(owner: Value) -> *const c_void, assert owner.is_function_or_call();
}
