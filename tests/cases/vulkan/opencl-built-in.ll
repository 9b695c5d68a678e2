; expect: error Vulkan
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

declare float @_Z4erfcf(float)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %value = call float @_Z4erfcf(float 1.0)
  ret void
}
