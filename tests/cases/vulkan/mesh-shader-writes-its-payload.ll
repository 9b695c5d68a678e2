; Only the task shader writes the payload.
; device: vulkan
; flags: --spirv-ext=+SPV_EXT_mesh_shader
; expect: error mesh cannot write task payload
target triple = "spirv1.6-unknown-vulkan1.3-mesh"

@payload = external addrspace(16) global { i32, i32 }

define void @main() "hlsl.shader"="mesh" "hlsl.numthreads"="1,1,1" {
  store i32 1, ptr addrspace(16) @payload
  ret void
}

!spirv.ExecutionMode = !{!10, !11, !12}
!10 = !{ptr @main, i32 26, i32 3}
!11 = !{ptr @main, i32 5270, i32 1}
!12 = !{ptr @main, i32 5298}
