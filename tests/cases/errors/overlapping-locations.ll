; An array takes a location for each element.
; expect: error already location 1
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@pair = external addrspace(8) global [2 x float], !spirv.Decorations !0
@one = external addrspace(8) global float, !spirv.Decorations !2

define void @main() "hlsl.shader"="vertex" {
  store float 1.0, ptr addrspace(8) @pair
  store float 1.0, ptr addrspace(8) @one
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
