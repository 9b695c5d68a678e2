; A shader that makes lines has no indices of triangles.
; device: vulkan
; flags: --spirv-ext=+SPV_EXT_mesh_shader
; expect: error indices kind of primitive
target triple = "spirv1.6-unknown-vulkan1.3-mesh"

@indices = external addrspace(8) global [1 x <3 x i32>], !spirv.Decorations !{!{i32 11, i32 5296}}

define void @main() "hlsl.shader"="mesh" "hlsl.numthreads"="1,1,1" {
  store <3 x i32> <i32 0, i32 1, i32 2>, ptr addrspace(8) @indices
  ret void
}

!spirv.ExecutionMode = !{!10, !11, !12}
!10 = !{ptr @main, i32 26, i32 3}
!11 = !{ptr @main, i32 5270, i32 1}
!12 = !{ptr @main, i32 5269}
