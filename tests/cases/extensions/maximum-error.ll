; flags: --spirv-ext=+SPV_INTEL_fp_max_error
; needs: SPV_INTEL_fp_max_error
; has: OpDecorate %quotient FPMaxErrorDecorationINTEL 2.5
; has: OpDecorate %sine FPMaxErrorDecorationINTEL 1
; ir-has: fdiv float %x, %y, !fpmath
; ir-has: "fpbuiltin-max-error"="1
target triple = "spir64-unknown-unknown"

declare float @llvm.fpbuiltin.sin.f32(float)

define spir_func float @f(float %x, float %y) {
  %quotient = fdiv float %x, %y, !fpmath !{float 2.5}
  %sine = call float @llvm.fpbuiltin.sin.f32(float %quotient) "fpbuiltin-max-error"="1.0"
  ret float %sine
}
