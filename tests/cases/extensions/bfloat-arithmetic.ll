; flags: --spirv-ext=+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic
; needs: SPV_INTEL_bfloat16_arithmetic
; expect: unvalidated
; has: !6226
; has: OpBitcast %i16 %code
; has: %nan = OpExtInst \S+ \S+ nan
; ir-has: fmul <2 x bfloat> %x, %x
; ir-has: fcmp olt <2 x bfloat>
target triple = "spir64-unknown-unknown"

declare spir_func bfloat @_Z3nanDF16b(bfloat)

define spir_func <2 x i1> @f(<2 x bfloat> %x) {
  %code = extractelement <2 x bfloat> %x, i32 0
  %nan = call spir_func bfloat @_Z3nanDF16b(bfloat %code)
  %square = fmul <2 x bfloat> %x, %x
  %size = call <2 x bfloat> @llvm.fabs(<2 x bfloat> %x)
  %less = fcmp olt <2 x bfloat> %square, %size
  ret <2 x i1> %less
}
