; about: Two addresses are subtracted as `i32`.
; in: 3
; out: c
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %oh = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %oh, i32 0)
  %ih = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %ih, i32 0)
  %ip0 = getelementptr i32, ptr addrspace(11) %in, i32 0
  %i0 = load i32, ptr addrspace(11) %ip0
  %o0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  %p = getelementptr i32, ptr addrspace(11) %in, i32 %i0
  %a = ptrtoint ptr addrspace(11) %p to i32
  %b = ptrtoint ptr addrspace(11) %in to i32
  %r = sub i32 %a, %b
  store i32 %r, ptr addrspace(11) %o0
  ret void
}
