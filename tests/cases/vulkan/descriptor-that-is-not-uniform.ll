; in: 7 8 9
; out: 9
; has: OpCapability StorageBufferArrayNonUniformIndexing
; has: OpDecorate %\w+ NonUniform
; has: OpExtension "SPV_EXT_descriptor_indexing"
; ir-has: llvm.spv.resource.nonuniformindex
; device: vulkan
target triple = "spirv-unknown-vulkan1.1-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %i = call i32 @llvm.spv.resource.nonuniformindex(i32 %id)
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 2, i32 %i, ptr null)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %handle, i32 2)
  %x = load i32, ptr addrspace(11) %at
  store i32 %x, ptr addrspace(11) %out
  ret void
}
