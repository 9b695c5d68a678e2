//! Reading the fields of LLVM's values and types that every stage asks for, without a call.
//!
//! A call of the C API costs ten times what such a field does, and the calls would be a tenth of a translation. So the
//! structs here repeat the heads of three classes. A debug build compares each answer with the C API's.

use std::fmt::Debug;

use super::{Operation, Type, Value};
use crate::llvm::shim::sys::{self, LLVMOpcode, LLVMTypeKind, LLVMTypeRef, LLVMValueKind, LLVMValueRef, ValueClass};
use crate::llvm::shim::{FromRaw, IntoRaw};

const _: () = assert!(cfg!(target_endian = "little"), "bit fields are read from their lowest bit");

/// `llvm::Value`.
#[repr(C)]
#[derive(Clone, Copy)]
struct ValueHead {
    class: u8,
    /// The number of operands, and then flags.
    bits: u32,
    ty: LLVMTypeRef,
}

const OPERAND_COUNT: u32 = (1 << 27) - 1;
const HAS_NAME: u32 = 1 << 28;
const HAS_METADATA: u32 = 1 << 29;
/// The word before the value points to its operands. Otherwise they lie before the value themselves.
const HAS_HUNG_OFF_USES: u32 = 1 << 30;

/// `llvm::Use`.
#[repr(C)]
struct Use {
    value: LLVMValueRef,
    links: [usize; 3],
}

/// `llvm::Type`.
#[repr(C)]
#[derive(Clone, Copy)]
struct TypeHead {
    context: usize,
    /// The class in the lowest byte, and then what the class keeps.
    bits: u32,
}

#[inline]
fn agreed<T: PartialEq + Debug>(ours: T, theirs: impl FnOnce() -> T) -> T {
    debug_assert_eq!(ours, theirs(), "this LLVM lays out its classes in another way");
    ours
}

impl<'c> Value<'c> {
    #[inline]
    fn head(self) -> ValueHead {
        let raw: LLVMValueRef = self.into_raw();
        // SAFETY: every value starts with these fields.
        unsafe { raw.cast::<ValueHead>().read() }
    }

    #[inline]
    fn class(self) -> &'static ValueClass {
        &sys::shim_classes.values[usize::from(self.head().class)]
    }

    #[inline]
    pub fn ty(self) -> Type<'c> {
        // SAFETY: the C API takes any value, and every value has a type.
        unsafe { Type::from_raw(agreed(self.head().ty, || sys::LLVMTypeOf(self.into_raw()))) }
    }

    #[inline]
    pub(super) fn raw_kind(self) -> LLVMValueKind {
        let kind = self.class().kind;
        agreed(kind, || match kind {
            LLVMValueKind::LLVMBlockAddressValueKind => kind,
            // SAFETY: the C API takes any value, and has a name for any that is not counted as a block's address.
            _ => unsafe { sys::LLVMGetValueKind(self.into_raw()) },
        })
    }

    /// Only for an instruction.
    #[inline]
    pub(super) fn raw_opcode(self) -> LLVMOpcode {
        // SAFETY: the value is an instruction.
        agreed(self.class().opcode, || unsafe { sys::LLVMGetInstructionOpcode(self.into_raw()) })
    }

    #[inline]
    pub fn is_constant(self) -> bool {
        // SAFETY: the C API takes any value.
        agreed(self.class().is_constant, || unsafe { sys::LLVMIsConstant(self.into_raw()) != 0 })
    }

    #[inline]
    pub(super) fn has_name(self) -> bool {
        let mut length = 0;
        // SAFETY: the C API takes any value.
        agreed(self.head().bits & HAS_NAME != 0, || unsafe {
            sys::LLVMGetValueName2(self.into_raw(), &mut length);
            length != 0
        })
    }

    /// Whether an instruction, a function or a global has metadata attached, other than an instruction's `!dbg`.
    #[inline]
    pub fn has_attachments(self) -> bool {
        // SAFETY: the shim takes any value.
        agreed(self.head().bits & HAS_METADATA != 0, || unsafe { sys::shim_has_attachments(self.into_raw()) })
    }
}

impl<'c> Operation<'c> {
    #[inline]
    pub fn operand_count(self) -> u32 {
        // SAFETY: an operation is a `User`.
        agreed(self.head().bits & OPERAND_COUNT, || unsafe { sys::LLVMGetNumOperands(self.into_raw()) as u32 })
    }

    #[inline]
    pub fn operand(self, index: u32) -> Value<'c> {
        let (raw, count): (LLVMValueRef, _) = (self.into_raw(), self.operand_count());
        assert!(index < count, "the operand is there");
        // SAFETY: an operation is a `User`, which has that many uses in one of the two places.
        let operand = unsafe {
            let uses = match self.head().bits & HAS_HUNG_OFF_USES {
                0 => raw.cast::<Use>().sub(count as usize),
                _ => raw.cast::<*mut Use>().sub(1).read(),
            };
            Option::from_raw(agreed((*uses.add(index as usize)).value, || sys::LLVMGetOperand(raw, index)))
        };
        operand.expect("the operation has not been erased")
    }
}

impl Type<'_> {
    #[inline]
    fn bits(self) -> u32 {
        let raw: LLVMTypeRef = self.into_raw();
        // SAFETY: every type starts with these fields.
        unsafe { raw.cast::<TypeHead>().read().bits }
    }

    #[inline]
    pub(super) fn raw_kind(self) -> LLVMTypeKind {
        let kind = sys::shim_classes.types[usize::from(self.bits() as u8)];
        agreed(kind, || match kind {
            LLVMTypeKind::LLVMLabelTypeKind => kind,
            // SAFETY: the C API takes any type, and has a name for any that is not counted as a label.
            _ => unsafe { sys::LLVMGetTypeKind(self.into_raw()) },
        })
    }

    /// The width of an integer, or the address space of a pointer.
    #[inline]
    pub(super) fn number(self) -> u32 {
        let number = self.bits() >> 8;
        // SAFETY: each arm reads the type as its class.
        agreed(number, || unsafe {
            match self.raw_kind() {
                LLVMTypeKind::LLVMIntegerTypeKind => sys::LLVMGetIntTypeWidth(self.into_raw()),
                LLVMTypeKind::LLVMPointerTypeKind => sys::LLVMGetPointerAddressSpace(self.into_raw()),
                _ => number,
            }
        })
    }
}
