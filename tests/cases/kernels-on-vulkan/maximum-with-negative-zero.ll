; about: The larger of a negative number and -0 is -0, which lavapipe's own instruction does not give.
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
; in: c0000000
; out: 80000000
target triple = "spir64-unknown-unknown"

define spir_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %larger = call float @llvm.maxnum(float %x, float -0.0)
  store float %larger, ptr addrspace(1) %out
  ret void
}
