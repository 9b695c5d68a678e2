//! Functions, their attributes and their blocks.

use std::marker::PhantomData;
use std::ops::Deref;

use super::{Attribute, Call, Instruction, Linkage, Type, TypeKind, Value, ValueKind, linked, shim, sys::*};
use crate::diagnostic::Location;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function<'c>(Value<'c>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block<'c>(LLVMBasicBlockRef, PhantomData<&'c ()>);

#[derive(Clone, Copy)]
pub enum AttributeSite {
    Function,
    Return,
    Parameter(u32),
}

impl AttributeSite {
    pub(super) fn index(self) -> LLVMAttributeIndex {
        match self {
            Self::Function => LLVMAttributeFunctionIndex,
            Self::Return => LLVMAttributeReturnIndex,
            Self::Parameter(index) => index + 1,
        }
    }

    pub(super) fn find(
        self,
        name: &str,
        getter: impl FnOnce(LLVMAttributeIndex, u32) -> LLVMAttributeRef,
    ) -> Option<LLVMAttributeRef> {
        Some(getter(self.index(), attribute_kind(name))).filter(|attribute| !attribute.is_null())
    }
}

pub(super) fn attribute_kind(name: &str) -> u32 {
    let kind = unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) };
    assert!(kind != 0, "LLVM has no attribute `{name}`");
    kind
}

impl Type<'_> {
    pub(super) fn of_attribute(attribute: LLVMAttributeRef) -> Option<Self> {
        unsafe { (LLVMIsTypeAttribute(attribute) != 0).then(|| Type::new(LLVMGetTypeAttributeValue(attribute))) }
    }
}

impl<'c> Deref for Function<'c> {
    type Target = Value<'c>;
    fn deref(&self) -> &Value<'c> {
        &self.0
    }
}

impl<'c> Function<'c> {
    pub(super) fn new(raw: LLVMValueRef) -> Self {
        Self(Value::new(raw))
    }

    pub fn value(self) -> Value<'c> {
        self.0
    }

    pub fn function_type(self) -> Type<'c> {
        Type::new(unsafe { LLVMGlobalGetValueType(self.raw()) })
    }

    pub fn return_type(self) -> Type<'c> {
        Type::new(unsafe { LLVMGetReturnType(self.function_type().raw()) })
    }

    pub fn is_variadic(self) -> bool {
        unsafe { LLVMIsFunctionVarArg(self.function_type().raw()) != 0 }
    }

    pub fn is_declaration(self) -> bool {
        unsafe { LLVMIsDeclaration(self.raw()) != 0 }
    }

    pub fn is_kernel(self) -> bool {
        unsafe { LLVMGetFunctionCallConv(self.raw()) == LLVMCallConv::LLVMSPIRKERNELCallConv as u32 }
    }

    /// Whether the function has `prefix` or `prologue` data.
    pub fn has_prefix_or_prologue(self) -> bool {
        unsafe { LLVMHasPrefixData(self.raw()) != 0 || LLVMHasPrologueData(self.raw()) != 0 }
    }

    /// Whether this is an intrinsic that LLVM knows.
    pub fn is_intrinsic(self) -> bool {
        unsafe { LLVMGetIntrinsicID(self.raw()) != 0 }
    }

    /// An intrinsic's name without `llvm.` and the types that it is overloaded on.
    pub fn intrinsic_name(self) -> Option<&'c str> {
        let name = match unsafe { LLVMGetIntrinsicID(self.raw()) } {
            0 => self.name(),
            id => unsafe { shim::shim_intrinsic_base_name(id).get() },
        };
        std::str::from_utf8(name.strip_prefix(b"llvm.")?).ok()
    }

    pub fn linkage(self) -> Linkage {
        Linkage::of(self.0)
    }

    pub fn parameters(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        let raw = self.raw();
        (0..unsafe { LLVMCountParams(raw) }).map(move |index| Value::new(unsafe { LLVMGetParam(raw, index) }))
    }

    pub fn blocks(self) -> impl Iterator<Item = Block<'c>> {
        linked(unsafe { LLVMGetFirstBasicBlock(self.raw()) }, LLVMGetNextBasicBlock).map(Block::new)
    }

    pub fn instructions(self) -> impl Iterator<Item = Instruction<'c>> {
        self.blocks().flat_map(Block::instructions)
    }

    /// The direct calls of this function.
    pub fn calls(self) -> impl Iterator<Item = Call<'c>> {
        self.users().filter_map(|user| user.as_instruction()?.as_call()).filter(move |call| call.callee() == self.0)
    }

    pub(super) fn attribute(self, site: AttributeSite, name: &str) -> Option<LLVMAttributeRef> {
        site.find(name, |index, kind| unsafe { LLVMGetEnumAttributeAtIndex(self.raw(), index, kind) })
    }

    pub fn has_attributes(self, site: AttributeSite) -> bool {
        unsafe { LLVMGetAttributeCountAtIndex(self.raw(), site.index()) != 0 }
    }

    /// The number in the attribute `name`, which is zero for one that takes none.
    pub fn attribute_value(self, site: AttributeSite, name: &str) -> Option<u64> {
        let attribute = self.attribute(site, name)?;
        Some(unsafe { if LLVMIsEnumAttribute(attribute) != 0 { LLVMGetEnumAttributeValue(attribute) } else { 0 } })
    }

    /// The type in the attribute `name`, such as `sret` or `byval`.
    pub fn type_attribute(self, site: AttributeSite, name: &str) -> Option<Type<'c>> {
        Type::of_attribute(self.attribute(site, name)?)
    }

    pub fn location(self) -> Location {
        Location { function: Some(self.display_name().into_owned()), ..Location::default() }
    }
}

/// Changes.
impl<'c> Function<'c> {
    /// Declares an unnamed function like this one, with the function type `ty` and at least as many parameters.
    pub(super) fn declare_like(self, ty: Type<'c>) -> Self {
        assert!(
            ty.kind() == TypeKind::Function
                && unsafe { LLVMCountParamTypes(ty.raw()) } as usize >= self.parameters().len()
        );
        let function = Self::new(unsafe { shim::shim_declare_like(self.raw(), ty.raw()) });
        unsafe { shim::shim_copy_attachments(self.raw(), function.raw()) };
        function
    }

    /// Hands the name, the uses and the body to a new function of type `ty`.
    ///
    /// The body still uses the old parameters. Once it does not, the caller erases this function.
    pub fn recreate_with_type(self, ty: Type<'c>) -> Self {
        let successor = self.declare_like(ty);
        successor.take_name(self.0);
        successor.parameters().zip(self.parameters()).for_each(|(new, old)| new.take_name(old));
        self.replace_all_uses_with(successor.0);
        unsafe { shim::shim_move_body(self.raw(), successor.raw()) };
        successor
    }

    /// A function like this one with the name and linkage of `alias`, whose body is `unreachable`.
    pub fn clone_for_alias(self, alias: Value<'c>) -> Self {
        assert!(matches!(alias.kind(), ValueKind::Alias(_)));
        let function = self.declare_like(self.function_type());
        function.take_name(alias);
        unsafe {
            LLVMSetLinkage(function.raw(), LLVMGetLinkage(alias.raw()));
            // A subprogram belongs to one function.
            LLVMSetSubprogram(function.raw(), std::ptr::null_mut());
        }
        function.append_block().clear();
        function
    }

    pub fn has_personality(self) -> bool {
        unsafe { LLVMHasPersonalityFn(self.raw()) != 0 }
    }

    pub fn drop_personality(self) {
        unsafe { LLVMSetPersonalityFn(self.raw(), std::ptr::null_mut()) }
    }

    /// Sets an attribute that holds a type, such as `byval`, and with it `align` unless that is there.
    pub fn set_pointee(self, parameter: u32, name: &str, ty: Type<'c>, alignment: u32) {
        let site = AttributeSite::Parameter(parameter);
        self.add_attribute(site, Attribute::Type(name, ty));
        if self.attribute(site, "align").is_none() {
            self.add_attribute(site, Attribute::Number("align", alignment.into()));
        }
    }
}

impl<'c> Block<'c> {
    pub(super) fn new(raw: LLVMBasicBlockRef) -> Self {
        Self(raw, PhantomData)
    }

    pub(super) fn raw(self) -> LLVMBasicBlockRef {
        self.0
    }

    pub fn value(self) -> Value<'c> {
        Value::new(unsafe { LLVMBasicBlockAsValue(self.0) })
    }

    pub fn function(self) -> Function<'c> {
        Function::new(unsafe { LLVMGetBasicBlockParent(self.0) })
    }

    pub fn instructions(self) -> impl Iterator<Item = Instruction<'c>> {
        linked(unsafe { LLVMGetFirstInstruction(self.0) }, LLVMGetNextInstruction).map(Instruction::new)
    }

    pub fn terminator(self) -> Instruction<'c> {
        let raw = unsafe { LLVMGetBasicBlockTerminator(self.0) };
        assert!(!raw.is_null(), "the block is unfinished");
        Instruction::new(raw)
    }

    /// The blocks that branch here, once for each edge.
    pub fn predecessors(self) -> impl Iterator<Item = Self> {
        self.value().users().filter_map(|user| Some(user.as_instruction()?.block()))
    }
}
