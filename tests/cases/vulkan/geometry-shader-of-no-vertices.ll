; Vulkan demands at least one output vertex.
; device: vulkan
; expect: error OutputVertices at least 1
target triple = "spirv1.6-unknown-vulkan1.3-geometry"

define void @main() "hlsl.shader"="geometry" {
  ret void
}

!spirv.ExecutionMode = !{!0, !1, !2}
!0 = !{ptr @main, i32 19}
!1 = !{ptr @main, i32 27}
!2 = !{ptr @main, i32 26, i32 0}
