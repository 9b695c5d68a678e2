; FragDepth is an output of the fragment stage alone.
; expect: error vertex output FragDepth
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@depth = external addrspace(8) global float, !spirv.Decorations !0

define void @main() "hlsl.shader"="vertex" {
  store float 1.0, ptr addrspace(8) @depth
  ret void
}

!0 = !{!1}
!1 = !{i32 11, i32 22}
