; A constant count cannot exceed what the execution mode promises.
; device: vulkan
; flags: --spirv-ext=+SPV_EXT_mesh_shader
; expect: error count 4 OutputVertices allows 3
target triple = "spirv1.6-unknown-vulkan1.3-mesh"

define void @main() "hlsl.shader"="mesh" "hlsl.numthreads"="1,1,1" {
  call void @__spirv_SetMeshOutputsEXT(i32 4, i32 1)
  ret void
}

declare void @__spirv_SetMeshOutputsEXT(i32, i32)

!spirv.ExecutionMode = !{!10, !11, !12}
!10 = !{ptr @main, i32 26, i32 3}
!11 = !{ptr @main, i32 5270, i32 1}
!12 = !{ptr @main, i32 5298}
