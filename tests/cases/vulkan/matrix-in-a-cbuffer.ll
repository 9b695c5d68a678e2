; about: clang spells a `float4x2` in a cbuffer as eight scalars with no padding, which is how the host has them.
; device: vulkan
; expect: unvalidated
; warns: uniformBufferStandardLayout
; in: 1 2 3 4 5 6 7 8 9
; out: 6 9
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%layout = type <{ [8 x i32], i32 }>
@handle = global target("spirv.VulkanBuffer", %layout, 2, 0) poison
@matrix = external addrspace(12) global [8 x i32]
@after = external addrspace(12) global i32

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %constants = call target("spirv.VulkanBuffer", %layout, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  store target("spirv.VulkanBuffer", %layout, 2, 0) %constants, ptr @handle
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %element = load i32, ptr addrspace(12) getelementptr (i8, ptr addrspace(12) @matrix, i32 20)
  %next = load i32, ptr addrspace(12) @after
  %to0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %element, ptr addrspace(11) %to0
  %to1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %next, ptr addrspace(11) %to1
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @handle, ptr addrspace(12) @matrix, ptr addrspace(12) @after}
