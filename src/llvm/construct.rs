//! What only a module that is built from nothing needs: blocks, symbols, attributes, and instructions that are not
//! folded. The operands come from a file, so each method checks what LLVM would crash on, and leaves the rest to the
//! verifier.

use std::ffi::{CString, c_char};

use super::function::attribute_kind;
use super::shim::{self, take_message};
use super::{
    AttributeSite, Block, Builder, Call, Function, Global, Instruction, Linkage, Module, Opcode, Ordering, RmwOp, Type,
    TypeKind, Value, sys::*,
};

const UNNAMED: *const c_char = c"".as_ptr();

/// What an operation takes beside its operands.
#[derive(Clone, Copy)]
pub enum Detail<'a, 'c> {
    None,
    /// What a cast gives.
    Type(Type<'c>),
    /// A comparison's predicate, the path into an aggregate, or the lanes of a shuffle.
    Numbers(&'a [u32]),
    /// What a `getelementptr` steps over, and whether it is `inbounds`.
    Address(Type<'c>, bool),
}

impl<'c> Builder<'c> {
    /// An operation on values, or `None` if their types do not fit it. It is an instruction, unless `fold` is set and
    /// LLVM has a constant for it.
    pub fn operation(
        &self,
        opcode: Opcode,
        operands: &[Value<'c>],
        detail: Detail<'_, 'c>,
        fold: bool,
    ) -> Option<Value<'c>> {
        use Opcode::*;
        assert!(match (opcode, detail) {
            (ICmp | FCmp, Detail::Numbers([_])) | (ShuffleVector | InsertValue, Detail::Numbers(_)) =>
                operands.len() == 2,
            (ICmp | FCmp | ShuffleVector | InsertValue, _) => false,
            (ExtractValue, Detail::Numbers(_)) | (FNeg, _) | (_, Detail::Type(_)) => operands.len() == 1,
            (GetElementPtr, detail) => matches!(detail, Detail::Address(..)) && !operands.is_empty(),
            (Select | InsertElement, _) => operands.len() == 3,
            _ => operands.len() == 2,
        });
        let (ty, numbers) = match detail {
            Detail::None => (None, &[][..]),
            Detail::Type(ty) => (Some(ty), &[][..]),
            Detail::Numbers(numbers) => (None, numbers),
            Detail::Address(ty, in_bounds) => (Some(ty), if in_bounds { &[1][..] } else { &[][..] }),
        };
        let operation = shim::Operation {
            opcode: opcode.raw(),
            ty: ty.map_or(std::ptr::null_mut(), Type::raw),
            operands: Value::raw_slice(operands),
            operand_count: operands.len(),
            numbers: numbers.as_ptr(),
            number_count: numbers.len(),
        };
        Value::optional(unsafe { shim::shim_operate(self.raw(), &operation, fold) })
    }

    /// A local variable where the builder stands, of `count` elements if that is given.
    pub fn alloca(&self, ty: Type<'c>, count: Option<Value<'c>>) -> Instruction<'c> {
        assert!(ty.is_sized());
        let count = count.map_or(std::ptr::null_mut(), Value::raw);
        Instruction::new(unsafe { LLVMBuildArrayAlloca(self.raw(), ty.raw(), count, UNNAMED) })
    }

    /// A call with the convention of its function, and with the attributes that its arguments must repeat.
    pub fn call_as_declared(&self, function: Function<'c>, arguments: &[Value<'c>]) -> Call<'c> {
        let call = self.call_pointer(function.function_type(), function.value(), arguments);
        unsafe { shim::shim_copy_convention(function.raw(), call.raw()) };
        call
    }

    pub fn call_pointer(&self, ty: Type<'c>, callee: Value<'c>, arguments: &[Value<'c>]) -> Call<'c> {
        let (raw, count) = (Value::raw_slice(arguments), arguments.len() as u32);
        assert!(ty.kind() == TypeKind::Function && unsafe { LLVMCountParamTypes(ty.raw()) } <= count);
        let call = unsafe { LLVMBuildCall2(self.raw(), ty.raw(), callee.raw(), raw, count, UNNAMED) };
        unsafe { LLVMSetInstructionCallConv(call, LLVMCallConv::LLVMSPIRFUNCCallConv as u32) };
        Instruction::new(call).as_call().expect("it is one")
    }

    pub fn jump(&self, target: Block<'c>) {
        unsafe { LLVMBuildBr(self.raw(), target.raw()) };
    }

    pub fn switch(&self, selector: Value<'c>, default: Block<'c>, cases: &[(Value<'c>, Block<'c>)]) {
        assert!(cases.iter().all(|case| case.0.is_constant() && case.0.ty() == selector.ty()));
        let switch = unsafe { LLVMBuildSwitch(self.raw(), selector.raw(), default.raw(), cases.len() as u32) };
        cases.iter().for_each(|(value, block)| unsafe { LLVMAddCase(switch, value.raw(), block.raw()) });
    }

    /// `atomicrmw`, in the `syncscope` that is named.
    pub fn read_modify_write(
        &self,
        op: RmwOp,
        pointer: Value<'c>,
        value: Value<'c>,
        ordering: Ordering,
        scope: &[u8],
    ) -> Value<'c> {
        let scope = self.sync_scope(scope);
        Value::new(unsafe { LLVMBuildAtomicRMWSyncScope(self.raw(), op, pointer.raw(), value.raw(), ordering, scope) })
    }

    /// Makes a load or a store atomic.
    pub fn make_atomic(&self, access: Instruction<'c>, ordering: Ordering, scope: &[u8]) {
        access.set_ordering(ordering);
        unsafe { LLVMSetAtomicSyncScopeID(access.raw(), self.sync_scope(scope)) }
    }

    /// A fence in the widest scope.
    pub fn fence(&self, ordering: Ordering) {
        unsafe { LLVMBuildFence(self.raw(), ordering, 0, UNNAMED) };
    }

    pub(super) fn sync_scope(&self, name: &[u8]) -> u32 {
        unsafe { LLVMGetSyncScopeID(self.module().context(), name.as_ptr().cast(), name.len()) }
    }

    pub fn ret_void(&self) {
        unsafe { LLVMBuildRetVoid(self.raw()) };
    }

    pub fn unreachable(&self) {
        unsafe { LLVMBuildUnreachable(self.raw()) };
    }
}

impl Instruction<'_> {
    /// Sets `nsw`, or else `nuw`, and says whether the instruction has such a flag.
    pub fn set_no_wrap(self, signed: bool) -> bool {
        let has_flags = matches!(self.opcode(), Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::Shl);
        if has_flags {
            unsafe { (if signed { LLVMSetNSW } else { LLVMSetNUW })(self.raw(), 1) }
        }
        has_flags
    }

    pub fn takes_fast_math(self) -> bool {
        unsafe { LLVMCanValueUseFastMathFlags(self.raw()) != 0 }
    }
}

/// An attribute of a function, a parameter or a result.
#[derive(Clone, Copy)]
pub enum Attribute<'a, 'c> {
    /// One of LLVM's, with its number, which is zero for one that takes none.
    Number(&'a str, u64),
    Type(&'a str, Type<'c>),
    /// `"key"="value"`.
    Text(&'a [u8], &'a [u8]),
}

impl<'c> Attribute<'_, 'c> {
    pub(super) fn raw(self, any: Value<'c>) -> LLVMAttributeRef {
        let context = any.ty().context();
        unsafe {
            match self {
                Self::Number(name, number) => LLVMCreateEnumAttribute(context, attribute_kind(name), number),
                Self::Type(name, ty) => LLVMCreateTypeAttribute(context, attribute_kind(name), ty.raw()),
                Self::Text(key, value) => {
                    let (key_length, length) = (key.len() as u32, value.len() as u32);
                    LLVMCreateStringAttribute(context, key.as_ptr().cast(), key_length, value.as_ptr().cast(), length)
                }
            }
        }
    }
}

impl<'c> Function<'c> {
    pub fn add_attribute(self, site: AttributeSite, attribute: Attribute<'_, 'c>) {
        unsafe { LLVMAddAttributeAtIndex(self.raw(), site.index(), attribute.raw(self.value())) }
    }

    /// Gives the function the convention `spir_kernel`, or else `spir_func`.
    pub fn set_convention(self, is_kernel: bool) {
        let convention =
            if is_kernel { LLVMCallConv::LLVMSPIRKERNELCallConv } else { LLVMCallConv::LLVMSPIRFUNCCallConv };
        unsafe { LLVMSetFunctionCallConv(self.raw(), convention as u32) }
    }

    /// A shader's entry point has the convention of C.
    pub fn set_plain_convention(self) {
        unsafe { LLVMSetFunctionCallConv(self.raw(), LLVMCallConv::LLVMCCallConv as u32) }
    }

    /// An intrinsic has the convention and the attributes that LLVM gives it. Any other function is left as it is.
    pub fn adopt_intrinsic_conventions(self) {
        if self.is_intrinsic() {
            unsafe { shim::shim_reset_intrinsic(self.raw()) }
        }
    }

    /// Moves a kernel's body to a new local function, which the kernel then calls.
    pub fn split_off_body(self) -> Self {
        let inner = self.declare_like(self.function_type());
        inner.set_name(&[self.name(), b".body"].concat());
        inner.set_convention(false);
        Linkage::Local.set_on(inner.value());
        unsafe { shim::shim_move_body(self.raw(), inner.raw()) };
        self.parameters().zip(inner.parameters()).for_each(|(outer, inner)| outer.replace_all_uses_with(inner));
        let builder = Builder::at_end(self.append_block());
        builder.ret(builder.call_as_declared(inner, &Vec::from_iter(self.parameters())).value());
        inner
    }

    pub fn append_block(self) -> Block<'c> {
        Block::new(unsafe { LLVMAppendBasicBlockInContext(self.ty().context(), self.raw(), UNNAMED) })
    }
}

impl<'c> Block<'c> {
    /// Adds a phi after those that the block has.
    pub fn add_phi(self, ty: Type<'c>) -> Instruction<'c> {
        let last = Value::optional(unsafe { LLVMGetLastInstruction(self.raw()) }).and_then(Value::as_instruction);
        let is_phi = |instruction: &Instruction| instruction.opcode() == Opcode::Phi;
        let other = last.filter(|last| !is_phi(last)).and_then(|_| self.instructions().find(|found| !is_phi(found)));
        other.map_or_else(|| Builder::at_end(self), Builder::before).phi(ty)
    }
}

impl Linkage {
    /// The linkage that a symbol has been given, though it may have no body or initialiser yet.
    pub fn of_definition(global: Value) -> Self {
        assert!(!unsafe { LLVMIsAGlobalValue(global.raw()) }.is_null());
        match unsafe { LLVMGetLinkage(global.raw()) } {
            LLVMLinkage::LLVMInternalLinkage | LLVMLinkage::LLVMPrivateLinkage => Self::Local,
            _ => Self::of(global),
        }
    }

    /// Gives a function or a variable this linkage.
    pub fn set_on(self, global: Value) {
        assert!(!unsafe { LLVMIsAGlobalValue(global.raw()) }.is_null());
        let linkage = match self {
            Self::Local => LLVMLinkage::LLVMInternalLinkage,
            Self::Imported | Self::Exported => LLVMLinkage::LLVMExternalLinkage,
            Self::LinkOnceOdr => LLVMLinkage::LLVMLinkOnceODRLinkage,
            Self::WeakOdr => LLVMLinkage::LLVMWeakODRLinkage,
            Self::Weak => LLVMLinkage::LLVMWeakAnyLinkage,
        };
        unsafe { LLVMSetLinkage(global.raw(), linkage) }
    }
}

impl Global<'_> {
    pub fn set_immutable(self) {
        unsafe { LLVMSetGlobalConstant(self.raw(), 1) }
    }

    /// Makes this a list that LLVM knows by name, and that a linker joins with those of other modules.
    pub fn make_appending(self) {
        unsafe { LLVMSetLinkage(self.raw(), LLVMLinkage::LLVMAppendingLinkage) }
    }
}

impl<'c> Module<'c> {
    pub fn set_triple(self, triple: &str) {
        let triple = CString::new(triple).expect("triples are ours");
        unsafe { LLVMSetTarget(self.raw(), triple.as_ptr()) }
    }

    /// The function, variable or alias `name`.
    pub fn symbol(self, name: &[u8]) -> Option<Value<'c>> {
        Value::optional(unsafe { shim::shim_symbol(self.raw(), shim::Bytes::new(name)) })
    }

    /// Declares an unnamed function.
    pub fn add_function(self, ty: Type<'c>, address_space: u32) -> Function<'c> {
        assert!(ty.kind() == TypeKind::Function);
        Function::new(unsafe { shim::shim_add_function(self.raw(), ty.raw(), address_space) })
    }

    /// Declares an unnamed variable.
    pub fn add_global(self, ty: Type<'c>, address_space: u32) -> Global<'c> {
        Global::new(unsafe { LLVMAddGlobalInAddressSpace(self.raw(), ty.raw(), UNNAMED, address_space) })
    }

    /// The bytes and a null, as a constant array.
    pub fn c_string(self, bytes: &[u8]) -> Value<'c> {
        Value::new(unsafe { LLVMConstStringInContext2(self.context(), bytes.as_ptr().cast(), bytes.len(), 0) })
    }

    pub fn to_bitcode(self) -> Vec<u8> {
        unsafe {
            let buffer = LLVMWriteBitcodeToMemoryBuffer(self.raw());
            let bytes =
                std::slice::from_raw_parts(LLVMGetBufferStart(buffer).cast(), LLVMGetBufferSize(buffer)).to_vec();
            LLVMDisposeMemoryBuffer(buffer);
            bytes
        }
    }

    pub fn to_text(self) -> String {
        unsafe { take_message(LLVMPrintModuleToString(self.raw())) }
    }
}

impl<'c> Type<'c> {
    /// A struct that is distinct from every other. Without fields it is opaque.
    pub fn named_structure(self, name: &[u8], fields: Option<&[Self]>, packed: bool) -> Self {
        let name = CString::new(name).expect("a SPIR-V string holds no null");
        let raw = unsafe { LLVMStructCreateNamed(self.context(), name.as_ptr()) };
        if let Some(fields) = fields {
            unsafe { LLVMStructSetBody(raw, Self::raw_slice(fields), fields.len() as u32, packed.into()) };
        }
        Self::new(raw)
    }

    /// The type of a function that returns this type, and takes any arguments after `parameters`.
    pub fn variadic_function(self, parameters: &[Self]) -> Self {
        Self::new(unsafe { LLVMFunctionType(self.raw(), Self::raw_slice(parameters), parameters.len() as u32, 1) })
    }

    pub fn undefined(self) -> Value<'c> {
        Value::new(unsafe { LLVMGetUndef(self.raw()) })
    }

    /// Images, and what holds one, have no zero.
    pub fn zero_or_undefined(self) -> Value<'c> {
        let is_image = self.kind() == TypeKind::Target && self.name().is_some_and(|name| name.ends_with(b"Image"));
        if is_image { self.undefined() } else { self.zero() }
    }

    /// The integer or the float with these bits, in 64-bit words, lowest first.
    pub fn with_bits(self, words: &[u64]) -> Value<'c> {
        match self.kind() {
            TypeKind::Float(kind) => {
                Value::new(unsafe { LLVMConstBitCast(self.int(kind.width()).wide_constant(words).raw(), self.raw()) })
            }
            _ => self.wide_constant(words),
        }
    }
}
