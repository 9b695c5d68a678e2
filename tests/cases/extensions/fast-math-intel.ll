; flags: --spirv-ext=+SPV_INTEL_fp_fast_math_mode
; has: OpCapability FPFastMathModeINTEL
; has: OpDecorate %sum FPFastMathMode NotNaN\|AllowContract\|AllowReassoc
; ir-has: fadd reassoc nnan contract float
target triple = "spir64-unknown-unknown"

define spir_func float @f(float %x) {
  %sum = fadd reassoc nnan contract float %x, %x
  ret float %sum
}
