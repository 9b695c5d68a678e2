; Under the Vulkan memory model, the accesses to workgroup memory and to a Coherent buffer are marked, and no others.
; device: vulkan
; has: OpMemoryModel Logical Vulkan
; has: %word = OpLoad %uint %\w+$
; has: OpStore %tile %word MakePointerAvailable\|NonPrivatePointer %uint_2
; has: OpLoad %uint %tile MakePointerVisible\|NonPrivatePointer %uint_2
; has: OpStore %\w+ %again MakePointerAvailable\|NonPrivatePointer %uint_5
; lacks: Coherent|DeviceScope
; ir-has: !\{i32 23\}
; in: 7
; out: 7
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@tile = external addrspace(3) global i32

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !spirv.Decorations !1
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  %word = load i32, ptr addrspace(11) %from
  store i32 %word, ptr addrspace(3) @tile
  %again = load i32, ptr addrspace(3) @tile
  store i32 %again, ptr addrspace(11) %to
  ret void
}

!spirv.MemoryModel = !{!0}
!0 = !{i32 0, i32 3}
!1 = !{!2}
!2 = !{i32 23}
