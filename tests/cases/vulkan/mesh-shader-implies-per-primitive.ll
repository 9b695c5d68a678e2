; A built-in of a primitive becomes PerPrimitiveEXT, and needs no capability of another stage.
; device: vulkan
; flags: --spirv-ext=+SPV_EXT_mesh_shader
; needs: SPV_EXT_mesh_shader
; has: OpDecorate %culled PerPrimitiveEXT
; has: OpDecorate %layer PerPrimitiveEXT
; has: Version: 1.4
; lacks: OpCapability (Geometry|ShaderLayer|MeshShadingNV)
target triple = "spirv-unknown-vulkan1.2-mesh"

@culled = external addrspace(8) global [1 x i1], !spirv.Decorations !{!{i32 11, i32 5299}}
@layer = external addrspace(8) global [1 x i32], !spirv.Decorations !{!{i32 11, i32 9}}
@points = external addrspace(8) global [1 x i32], !spirv.Decorations !{!{i32 11, i32 5294}}

define void @main() "hlsl.shader"="mesh" "hlsl.numthreads"="1,1,1" {
  call void @__spirv_SetMeshOutputsEXT(i32 1, i32 1)
  store i1 false, ptr addrspace(8) @culled
  store i32 2, ptr addrspace(8) @layer
  store i32 0, ptr addrspace(8) @points
  ret void
}

declare void @__spirv_SetMeshOutputsEXT(i32, i32)

!spirv.ExecutionMode = !{!10, !11, !12}
!10 = !{ptr @main, i32 26, i32 1}
!11 = !{ptr @main, i32 5270, i32 1}
!12 = !{ptr @main, i32 27}
