; flags: --spirv-ext=+SPV_INTEL_rounded_divide_sqrt
; has: OpCapability RoundedDivideSqrtINTEL
; has: OpDecorate %\w+ FPRoundingMode RTZ
; ir-has: fdiv
; ir-has: i32 39, i32 1
target triple = "spir64-unknown-unknown"

define spir_func float @f(float %x, float %y) strictfp {
  %quotient = call float @llvm.experimental.constrained.fdiv(float %x, float %y, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  ret float %quotient
}
