; A mesh shader's outputs can only be written.
; device: vulkan
; flags: --spirv-ext=+SPV_EXT_mesh_shader
; expect: error mesh cannot read outputs
target triple = "spirv1.6-unknown-vulkan1.3-mesh"

@tints = external addrspace(8) global [3 x float], !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="mesh" "hlsl.numthreads"="1,1,1" {
  %old = load float, ptr addrspace(8) @tints
  %new = fadd float %old, 1.0
  store float %new, ptr addrspace(8) @tints
  ret void
}

!spirv.ExecutionMode = !{!10, !11, !12}
!10 = !{ptr @main, i32 26, i32 3}
!11 = !{ptr @main, i32 5270, i32 1}
!12 = !{ptr @main, i32 5298}
