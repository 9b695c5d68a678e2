; about: Two variables on one binding overlap, and the driver must know.
; has: Aliased
; in: 5
; out: 1 7
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %oh = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %oh, i32 0)
  %ih = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %o0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  %o1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  %fh = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %f = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x float], 12, 1) %fh, i32 1)
  store i32 2, ptr addrspace(11) %o1
  store i32 7, ptr addrspace(11) %f
  %seen = load i32, ptr addrspace(11) %o1
  %r = sub i32 %seen, 6
  store i32 %r, ptr addrspace(11) %o0
  ret void
}
