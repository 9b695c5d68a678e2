//! Opcodes and fast-math flags.

use crate::llvm::shim::IntoRaw;
use crate::llvm::shim::sys::{self, LLVMFastMathFlags, LLVMOpcode};

macro_rules! opcodes {
    ($($name:ident = $raw:ident,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum Opcode {
            $($name,)*
            /// Exception handling and computed branches, neither of which a device has.
            Other,
        }

        impl Opcode {
            #[inline]
            pub(super) fn new(raw: LLVMOpcode) -> Self {
                match raw {
                    $(LLVMOpcode::$raw => Self::$name,)*
                    _ => Self::Other,
                }
            }
        }

        impl IntoRaw<LLVMOpcode> for Opcode {
            fn into_raw(self) -> LLVMOpcode {
                match self {
                    $(Self::$name => LLVMOpcode::$raw,)*
                    Self::Other => panic!("no single opcode"),
                }
            }
        }
    };
}

opcodes! {
    Ret = LLVMRet, Br = LLVMBr, Switch = LLVMSwitch, Unreachable = LLVMUnreachable,
    FNeg = LLVMFNeg, FAdd = LLVMFAdd, FSub = LLVMFSub, FMul = LLVMFMul, FDiv = LLVMFDiv, FRem = LLVMFRem,
    Add = LLVMAdd, Sub = LLVMSub, Mul = LLVMMul, UDiv = LLVMUDiv, SDiv = LLVMSDiv, URem = LLVMURem, SRem = LLVMSRem,
    Shl = LLVMShl, LShr = LLVMLShr, AShr = LLVMAShr, And = LLVMAnd, Or = LLVMOr, Xor = LLVMXor,
    Alloca = LLVMAlloca, Load = LLVMLoad, Store = LLVMStore, GetElementPtr = LLVMGetElementPtr,
    Trunc = LLVMTrunc, ZExt = LLVMZExt, SExt = LLVMSExt, FPTrunc = LLVMFPTrunc, FPExt = LLVMFPExt,
    FPToUI = LLVMFPToUI, FPToSI = LLVMFPToSI, UIToFP = LLVMUIToFP, SIToFP = LLVMSIToFP,
    PtrToInt = LLVMPtrToInt, PtrToAddr = LLVMPtrToAddr, IntToPtr = LLVMIntToPtr,
    BitCast = LLVMBitCast, AddrSpaceCast = LLVMAddrSpaceCast,
    ICmp = LLVMICmp, FCmp = LLVMFCmp, Phi = LLVMPHI, Call = LLVMCall, Select = LLVMSelect, Freeze = LLVMFreeze,
    ExtractElement = LLVMExtractElement, InsertElement = LLVMInsertElement, ShuffleVector = LLVMShuffleVector,
    ExtractValue = LLVMExtractValue, InsertValue = LLVMInsertValue,
    Fence = LLVMFence, CmpXchg = LLVMAtomicCmpXchg, AtomicRmw = LLVMAtomicRMW, VaArg = LLVMVAArg,
}

impl Opcode {
    /// The operation that intrinsics such as `vector.reduce.add` name.
    pub fn binary_named(name: &str) -> Option<Self> {
        use Opcode::*;
        let opcodes = [Add, Mul, And, Or, Xor, FAdd, FSub, FMul, FDiv, FRem];
        opcodes.into_iter().find(|opcode| format!("{opcode:?}").eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FastMath(pub(in crate::llvm) LLVMFastMathFlags);

impl FastMath {
    pub const NONE: Self = Self(sys::LLVMFastMathNone);
    pub const NO_NANS: Self = Self(sys::LLVMFastMathNoNaNs);
    pub const NO_INFINITIES: Self = Self(sys::LLVMFastMathNoInfs);
    pub const NO_SIGNED_ZEROS: Self = Self(sys::LLVMFastMathNoSignedZeros);
    pub const RECIPROCAL: Self = Self(sys::LLVMFastMathAllowReciprocal);
    pub const CONTRACT: Self = Self(sys::LLVMFastMathAllowContract);
    pub const APPROXIMATE: Self = Self(sys::LLVMFastMathApproxFunc);
    pub const REASSOCIATE: Self = Self(sys::LLVMFastMathAllowReassoc);
    pub const FAST: Self = Self(sys::LLVMFastMathAll);

    pub fn union(self, flags: Self) -> Self {
        Self(self.0 | flags.0)
    }

    pub fn contains(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }
}
