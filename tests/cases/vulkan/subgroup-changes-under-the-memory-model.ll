; The Vulkan memory model has no decoration Volatile, so the loads of those built-ins say it.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_tracing
; has: OpLoad %v4uint %mask Volatile
; has: OpLoad %uint %__spirv_BuiltInSubgroupLocalInvocationId Volatile
; lacks: OpDecorate .* Volatile
; ir-lacks: llvm.spv.subgroup
target triple = "spirv1.6-unknown-vulkan1.3-raygeneration"

@data = external addrspace(20) global i32
@mask = external addrspace(7) global <4 x i32>, !spirv.Decorations !{!{i32 11, i32 4416}}

define void @main() "hlsl.shader"="raygeneration" {
  %before = call i32 @llvm.spv.subgroup.local.invocation.id()
  store i32 %before, ptr addrspace(20) @data
  call void @__spirv_ExecuteCallableKHR(i32 0, ptr addrspace(20) @data)
  %after = load <4 x i32>, ptr addrspace(7) @mask
  %low = extractelement <4 x i32> %after, i32 0
  store i32 %low, ptr addrspace(20) @data
  ret void
}

declare void @__spirv_ExecuteCallableKHR(i32, ptr addrspace(20))

!spirv.MemoryModel = !{!0}
!0 = !{i32 0, i32 3}
