//! Edits that give a module the forms of older releases. After some of them LLVM 22 can write the module, but its
//! verifier would reject it.

use std::ffi::{c_uint, c_void};

use super::erase::erased;
use super::function::attribute_kind;
use super::shim::{self, Bytes};
use super::{AttributeSite, Call, Function, Instruction, Module, Opcode, Type, Value, sys::*};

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

impl Value<'_> {
    fn attribute_owner(self) -> LLVMValueRef {
        assert!(self.as_function().is_some() || self.as_instruction().and_then(Instruction::as_call).is_some());
        self.raw()
    }

    pub fn attribute_list_id(self) -> AttributeListId {
        AttributeListId(unsafe { shim::shim_attribute_list(self.attribute_owner()) })
    }

    /// The attributes of a function or a call, with those of its result and its parameters.
    pub fn enum_attributes(self) -> Vec<EnumAttribute> {
        extern "C" fn push(list: *mut Vec<EnumAttribute>, index: c_uint, name: Bytes, number: u64) {
            let site = match index {
                _ if index == LLVMAttributeFunctionIndex => AttributeSite::Function,
                _ if index == LLVMAttributeReturnIndex => AttributeSite::Return,
                _ => AttributeSite::Parameter(index - 1),
            };
            // The names are string literals in LLVM.
            let name = str::from_utf8(unsafe { name.get() }).unwrap_or_default();
            unsafe { (*list).push(EnumAttribute { site, name, number }) }
        }
        let mut list = Vec::new();
        unsafe { shim::shim_each_enum_attribute(self.attribute_owner(), (&raw mut list).cast(), push as *const _) };
        list
    }

    pub fn remove_attribute(self, site: AttributeSite, name: &str) {
        unsafe { shim::shim_remove_attribute(self.attribute_owner(), site.index(), attribute_kind(name)) }
    }
}

impl Instruction<'_> {
    /// Drops the fast-math flags and the flags that make poison.
    pub fn clear_flags(self) {
        unsafe { shim::shim_clear_flags(self.raw()) }
    }

    /// Drops the flags of a `getelementptr` other than `inbounds`.
    pub fn keep_only_in_bounds(self) {
        assert!(self.opcode() == Opcode::GetElementPtr);
        unsafe { LLVMGEPSetNoWrapFlags(self.raw(), LLVMGEPGetNoWrapFlags(self.raw()) & LLVMGEPFlagInBounds) }
    }
}

impl<'c> Function<'c> {
    /// Declares a function that takes over this one's name, and has one more parameter at `position`.
    pub fn redeclare_with_parameter(self, position: u32, ty: Type<'c>) -> Self {
        let mut parameters = Vec::from_iter(self.parameters().map(Value::ty));
        parameters.insert(position as usize, ty);
        let function = Module::of(self).add_function(self.return_type().function(&parameters), 0);
        function.take_name(self.value());
        function
    }
}

impl<'c> Call<'c> {
    /// Replaces the call with one of `callee`, which takes one more argument at `position`.
    pub fn insert_argument(self, callee: Function<'c>, position: u32, argument: Value<'c>) {
        let mut arguments = Vec::from_iter(self.arguments());
        arguments.insert(position as usize, argument);
        assert!(callee.function_type() == self.ty().function_of(&arguments));
        unsafe { shim::shim_insert_argument(erased(), self.raw(), callee.raw(), position, argument.raw()) }
    }
}

impl Module<'_> {
    pub fn has_declare_value_record(self) -> bool {
        unsafe { shim::shim_has_declare_value_record(self.raw()) }
    }

    /// Turns each debug record into a call of `llvm.dbg.*`. The module must have no `#dbg_declare_value`, for which
    /// there is no intrinsic.
    pub fn convert_records_to_intrinsics(self) {
        unsafe { shim::shim_records_to_intrinsics(self.raw()) }
    }
}
