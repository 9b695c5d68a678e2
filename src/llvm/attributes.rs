//! The attributes of functions, calls and global variables, where they are text or are wanted all at once.

use super::shim::{self, Bytes};
use super::{Attribute, AttributeSite, Call, Node, Value, sys::*};

/// An attribute as its key and its value, which may be empty. One of LLVM's own is all key, as IR spells it.
pub type Spelled = (Vec<u8>, Vec<u8>);

impl<'c> Value<'c> {
    /// The value of `"key"="value"` on a function, a call or a global variable. The last has only one site.
    pub fn text_attribute_at(self, site: AttributeSite, key: &str) -> Option<&'c [u8]> {
        let mut value = Bytes::new(&[]);
        let is_there =
            unsafe { shim::shim_text_attribute(self.raw(), site.index(), Bytes::new(key.as_bytes()), &mut value) };
        is_there.then(|| unsafe { value.get() })
    }

    pub fn text_attribute(self, key: &str) -> Option<&'c [u8]> {
        self.text_attribute_at(AttributeSite::Function, key)
    }

    /// Adds an attribute to a function, a call or a global variable.
    pub fn put_attribute(self, site: AttributeSite, attribute: Attribute<'_, 'c>) {
        unsafe { shim::shim_put_attribute(self.raw(), site.index(), attribute.raw(self)) }
    }

    /// The attributes of a function itself, or of a global variable.
    pub fn spelled_attributes(self) -> Vec<Spelled> {
        extern "C" fn push(list: *mut Vec<Spelled>, key: Bytes, value: Bytes) {
            unsafe { (*list).push((key.get().to_vec(), value.get().to_vec())) }
        }
        let mut list = Vec::new();
        unsafe { shim::shim_each_attribute(self.raw(), (&raw mut list).cast(), push as *const _) };
        list
    }

    /// The reverse of [`Self::spelled_attributes`].
    pub fn put_spelled_attribute(self, key: &[u8], value: &[u8]) {
        unsafe { shim::shim_put_spelled_attribute(self.raw(), Bytes::new(key), Bytes::new(value)) }
    }

    /// The metadata of a function or a global variable, by its kinds.
    pub fn attachments(self) -> Vec<(Vec<u8>, Node<'c>)> {
        extern "C" fn push(list: *mut Vec<(Vec<u8>, LLVMMetadataRef)>, kind: Bytes, node: LLVMMetadataRef) {
            unsafe { (*list).push((kind.get().to_vec(), node)) }
        }
        let mut list = Vec::new();
        unsafe { shim::shim_each_attachment(self.raw(), (&raw mut list).cast(), push as *const _) };
        list.into_iter().map(|(kind, node)| (kind, Node::new(node))).collect()
    }
}

impl Call<'_> {
    /// The number in an argument's attribute, which is zero for one that has none.
    pub fn argument_attribute(self, index: u32, name: &str) -> Option<u64> {
        let getter = |index, kind| unsafe { LLVMGetCallSiteEnumAttribute(self.raw(), index, kind) };
        let attribute = AttributeSite::Parameter(index).find(name, getter)?;
        Some(unsafe { if LLVMIsEnumAttribute(attribute) != 0 { LLVMGetEnumAttributeValue(attribute) } else { 0 } })
    }
}
