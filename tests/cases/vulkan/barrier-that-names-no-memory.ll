; expect: error OpMemoryBarrier Vulkan memory
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

declare void @__spirv_MemoryBarrier(i32, i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  call void @__spirv_MemoryBarrier(i32 2, i32 8)
  ret void
}
