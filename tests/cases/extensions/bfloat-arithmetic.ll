; flags: --spirv-ext=+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic
; needs: SPV_INTEL_bfloat16_arithmetic
; expect: unvalidated
; has: !6226
; ir-has: fmul <2 x bfloat> %x, %x
; ir-has: fcmp olt <2 x bfloat>
target triple = "spir64-unknown-unknown"

define spir_func <2 x i1> @f(<2 x bfloat> %x) {
  %square = fmul <2 x bfloat> %x, %x
  %size = call <2 x bfloat> @llvm.fabs(<2 x bfloat> %x)
  %less = fcmp olt <2 x bfloat> %square, %size
  ret <2 x i1> %less
}
