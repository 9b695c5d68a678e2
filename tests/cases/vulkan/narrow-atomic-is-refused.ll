; about: The message names the atomic, and not an address that legalisation would compute.
; expect: error atomics 32
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %oh = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %oh, i32 0)
  %ih = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %o0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 -842150451, ptr addrspace(11) %o0
  %p = getelementptr i8, ptr addrspace(11) %o0, i32 1
  %r = atomicrmw xchg ptr addrspace(11) %p, i8 2 monotonic
  ret void
}
