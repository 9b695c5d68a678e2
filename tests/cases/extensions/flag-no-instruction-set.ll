; flags: --spirv-ext-inst=none
; has: OpFMul %float %x %y
; has: OpFAdd %float %\w+ %z
; lacks: OpExtInst\b
target triple = "spir64-unknown-unknown"

define spir_func float @f(float %x, float %y, float %z) {
  %r = call float @llvm.fmuladd(float %x, float %y, float %z)
  ret float %r
}
