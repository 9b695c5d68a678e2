; expect: error main several push
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@first = external addrspace(13) global i32
@second = external addrspace(13) global i32

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  load volatile i32, ptr addrspace(13) @first
  load volatile i32, ptr addrspace(13) @second
  ret void
}
