; flags: --spirv-ext=+all
; has: OpFAdd %float %fenced %x
target triple = "spir64-unknown-unknown"

define spir_func float @f(float %x) {
  %fenced = call float @llvm.arithmetic.fence(float %x)
  %sum = fadd float %fenced, %x
  ret float %sum
}
