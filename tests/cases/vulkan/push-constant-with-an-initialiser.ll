; expect: error PushConstant initialiser
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@push = addrspace(13) global i32 7

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  load volatile i32, ptr addrspace(13) @push
  ret void
}
