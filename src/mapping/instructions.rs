//! LLVM instructions that are one SPIR-V instruction each.

use super::Table;
use crate::llvm::{FastMath, FloatPredicate, IntPredicate, Opcode};
use crate::spirv::{FPFastMathMode, Op};

pub const ARITHMETIC: Table<Opcode, Op> = Table(&[
    (Opcode::Add, Op::IAdd),
    (Opcode::Xor, Op::BitwiseXor),
    (Opcode::And, Op::BitwiseAnd),
    (Opcode::Or, Op::BitwiseOr),
    (Opcode::Shl, Op::ShiftLeftLogical),
    (Opcode::LShr, Op::ShiftRightLogical),
    (Opcode::AShr, Op::ShiftRightArithmetic),
    (Opcode::Sub, Op::ISub),
    (Opcode::Mul, Op::IMul),
    (Opcode::UDiv, Op::UDiv),
    (Opcode::SDiv, Op::SDiv),
    (Opcode::URem, Op::UMod),
    (Opcode::SRem, Op::SRem),
    (Opcode::FAdd, Op::FAdd),
    (Opcode::FSub, Op::FSub),
    (Opcode::FMul, Op::FMul),
    (Opcode::FDiv, Op::FDiv),
    (Opcode::FRem, Op::FRem),
    (Opcode::FNeg, Op::FNegate),
]);

/// The arithmetic that booleans have.
pub const LOGIC: Table<Opcode, Op> =
    Table(&[(Opcode::And, Op::LogicalAnd), (Opcode::Or, Op::LogicalOr), (Opcode::Xor, Op::LogicalNotEqual)]);

/// Where two rows have the same SPIR-V opcode, the widths of the types choose between them on the way back.
pub const CONVERSIONS: Table<Opcode, Op> = Table(&[
    (Opcode::ZExt, Op::UConvert),
    (Opcode::Trunc, Op::UConvert),
    (Opcode::SExt, Op::SConvert),
    (Opcode::FPExt, Op::FConvert),
    (Opcode::FPTrunc, Op::FConvert),
    (Opcode::FPToUI, Op::ConvertFToU),
    (Opcode::FPToSI, Op::ConvertFToS),
    (Opcode::UIToFP, Op::ConvertUToF),
    (Opcode::SIToFP, Op::ConvertSToF),
    (Opcode::PtrToInt, Op::ConvertPtrToU),
    (Opcode::PtrToAddr, Op::ConvertPtrToU),
    (Opcode::IntToPtr, Op::ConvertUToPtr),
    (Opcode::BitCast, Op::Bitcast),
]);

pub const INT_COMPARISONS: Table<IntPredicate, Op> = Table(&[
    (IntPredicate::LLVMIntEQ, Op::IEqual),
    (IntPredicate::LLVMIntNE, Op::INotEqual),
    (IntPredicate::LLVMIntULT, Op::ULessThan),
    (IntPredicate::LLVMIntULE, Op::ULessThanEqual),
    (IntPredicate::LLVMIntUGT, Op::UGreaterThan),
    (IntPredicate::LLVMIntUGE, Op::UGreaterThanEqual),
    (IntPredicate::LLVMIntSLT, Op::SLessThan),
    (IntPredicate::LLVMIntSLE, Op::SLessThanEqual),
    (IntPredicate::LLVMIntSGT, Op::SGreaterThan),
    (IntPredicate::LLVMIntSGE, Op::SGreaterThanEqual),
]);

pub const BOOL_COMPARISONS: Table<IntPredicate, Op> =
    Table(&[(IntPredicate::LLVMIntEQ, Op::LogicalEqual), (IntPredicate::LLVMIntNE, Op::LogicalNotEqual)]);

/// `true` and `false` have no row: they are constants.
pub const FLOAT_COMPARISONS: Table<FloatPredicate, Op> = Table(&[
    (FloatPredicate::LLVMRealOEQ, Op::FOrdEqual),
    (FloatPredicate::LLVMRealONE, Op::FOrdNotEqual),
    (FloatPredicate::LLVMRealOLT, Op::FOrdLessThan),
    (FloatPredicate::LLVMRealOLE, Op::FOrdLessThanEqual),
    (FloatPredicate::LLVMRealOGT, Op::FOrdGreaterThan),
    (FloatPredicate::LLVMRealOGE, Op::FOrdGreaterThanEqual),
    (FloatPredicate::LLVMRealORD, Op::Ordered),
    (FloatPredicate::LLVMRealUEQ, Op::FUnordEqual),
    (FloatPredicate::LLVMRealUNE, Op::FUnordNotEqual),
    (FloatPredicate::LLVMRealULT, Op::FUnordLessThan),
    (FloatPredicate::LLVMRealULE, Op::FUnordLessThanEqual),
    (FloatPredicate::LLVMRealUGT, Op::FUnordGreaterThan),
    (FloatPredicate::LLVMRealUGE, Op::FUnordGreaterThanEqual),
    (FloatPredicate::LLVMRealUNO, Op::Unordered),
]);

/// Each access chain with its untyped form, which takes the type that it starts from as one more operand.
pub const UNTYPED_CHAINS: Table<Op, Op> = Table(&[
    (Op::AccessChain, Op::UntypedAccessChainKHR),
    (Op::InBoundsAccessChain, Op::UntypedInBoundsAccessChainKHR),
    (Op::PtrAccessChain, Op::UntypedPtrAccessChainKHR),
    (Op::InBoundsPtrAccessChain, Op::UntypedInBoundsPtrAccessChainKHR),
]);

/// The fast-math flags of core SPIR-V. `Fast` implies the others, and is written without them.
pub const FAST_MATH: Table<FastMath, FPFastMathMode> = Table(&[
    (FastMath::FAST, FPFastMathMode::FAST),
    (FastMath::NO_NANS, FPFastMathMode::NOT_NAN),
    (FastMath::NO_INFINITIES, FPFastMathMode::NOT_INF),
    (FastMath::NO_SIGNED_ZEROS, FPFastMathMode::NSZ),
    (FastMath::RECIPROCAL, FPFastMathMode::ALLOW_RECIP),
]);

/// The fast-math flags that need SPV_INTEL_fp_fast_math_mode or SPV_KHR_float_controls2.
pub const MORE_FAST_MATH: Table<FastMath, FPFastMathMode> = Table(&[
    (FastMath::CONTRACT, FPFastMathMode::ALLOW_CONTRACT),
    (FastMath::REASSOCIATE, FPFastMathMode::ALLOW_REASSOC),
]);

pub fn fast_math_flags(mode: FPFastMathMode) -> FastMath {
    let rows = FAST_MATH.rows().chain(MORE_FAST_MATH.rows());
    rows.filter(|row| mode.contains(row.1)).fold(FastMath::NONE, |flags, row| flags.union(row.0))
}

/// Whether a consumer may fuse the operation with another, unless it is told not to.
pub fn may_contract(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::FAdd | Opcode::FSub | Opcode::FMul)
}
