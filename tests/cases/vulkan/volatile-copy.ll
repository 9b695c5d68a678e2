; about: A volatile `memcpy` becomes volatile loads and stores.
; has: OpLoad .* Volatile
; has: OpStore .* Volatile
; in: 5 6
; out: 5 6
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %oh = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %oh, i32 0)
  %ih = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %ih, i32 0)
  call void @llvm.memcpy.p11.p11.i32(ptr addrspace(11) align 4 %out, ptr addrspace(11) align 4 %in, i32 8, i1 true)
  ret void
}
