; flags: --spirv-fp-contract=fast
; lacks: ContractionOff
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(float %x, ptr addrspace(1) %p) {
  %product = fmul float %x, %x
  %sum = fadd float %product, %x
  store float %sum, ptr addrspace(1) %p
  ret void
}
