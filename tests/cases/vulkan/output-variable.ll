; expect: error compute Output
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@colour = addrspace(8) global i32 0

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  store i32 1, ptr addrspace(8) @colour
  ret void
}
