; about: The padding of a buffer is the host's memory: a copy keeps it, and a load and a store reach it.
; device: vulkan
; in: 1 2 3 4 5 6 7 8
; out: 1 2 3 4 0 0 0 8
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x { <3 x i32>, target("spirv.Padding", 0) }], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x { <3 x i32>, target("spirv.Padding", 0) }], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", { target("spirv.Padding", 0), [0 x <3 x i32>] }, 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", { target("spirv.Padding", 0), [0 x <3 x i32>] }, 12, 0) %in.handle, i32 0)
  call void @llvm.memcpy(ptr addrspace(11) %out, ptr addrspace(11) %in, i32 16, i1 false)
  %from = getelementptr i8, ptr addrspace(11) %in, i32 28
  %to = getelementptr i8, ptr addrspace(11) %out, i32 28
  %word = load i32, ptr addrspace(11) %from
  store i32 %word, ptr addrspace(11) %to
  ret void
}
