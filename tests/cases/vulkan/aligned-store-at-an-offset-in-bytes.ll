; about: The alignment of an access shows that an offset in bytes reaches whole elements, so it needs no alias.
; device: vulkan
; lacks: Atomic|Aliased
; in: 4
; out: 0 3f800000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x float], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %bytes = load i32, ptr addrspace(11) %in
  %to = getelementptr i8, ptr addrspace(11) %out, i32 %bytes
  store float 1.0, ptr addrspace(11) %to, align 4
  ret void
}
