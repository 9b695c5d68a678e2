; about: A product without `contract` must not fuse with a sum, though a negation stands between them.
; flags: --spirv-ext=+SPV_KHR_float_controls2
; has: FPFastMathDefault
; lacks: AllowContract
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, float %a, float %b) {
  %product = fmul float %a, %b
  %negated = fneg float %product
  %sum = fadd contract float %negated, %b
  store float %sum, ptr addrspace(1) %out, align 4
  ret void
}
