; A geometry shader must say what it takes.
; expect: error Geometry InputPoints spirv.ExecutionMode
target triple = "spirv1.6-unknown-vulkan1.3-geometry"

define void @main() "hlsl.shader"="geometry" {
  ret void
}
