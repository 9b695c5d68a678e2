; A counter has its own binding, here that of the output's first word. Incrementing gives the old value, and
; decrementing the new one.
; device: vulkan
; in: 0
; out: 2 0 1 2 2
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %counter = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefrombinding(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0, i32 0)
  %v1 = call i32 @llvm.spv.resource.updatecounter(target("spirv.VulkanBuffer", i32, 12, 1) %counter, i8 1)
  %p1 = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 1)
  store i32 %v1, ptr addrspace(11) %p1
  %v2 = call i32 @llvm.spv.resource.updatecounter(target("spirv.VulkanBuffer", i32, 12, 1) %counter, i8 1)
  %p2 = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 2)
  store i32 %v2, ptr addrspace(11) %p2
  %v3 = call i32 @llvm.spv.resource.updatecounter(target("spirv.VulkanBuffer", i32, 12, 1) %counter, i8 1)
  %p3 = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 3)
  store i32 %v3, ptr addrspace(11) %p3
  %v4 = call i32 @llvm.spv.resource.updatecounter(target("spirv.VulkanBuffer", i32, 12, 1) %counter, i8 -1)
  %p4 = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 4)
  store i32 %v4, ptr addrspace(11) %p4
  ret void
}
