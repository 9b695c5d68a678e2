; Only the atomic's own alignment says that the offset in bytes leads to a whole word.
; device: vulkan
; in: 8
; out: 0 0 5
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %offset = load i32, ptr addrspace(11) %in
  %word = getelementptr i8, ptr addrspace(11) %out, i32 %offset
  atomicrmw add ptr addrspace(11) %word, i32 5 syncscope("device") monotonic, align 4
  ret void
}
