; expect: error recursion again
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal void @again() {
  call void @again()
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  call void @again()
  ret void
}
