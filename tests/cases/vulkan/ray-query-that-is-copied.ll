; Only the driver knows a query's bytes.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_query
; expect: error ray query cannot be loaded, stored, copied
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %first = alloca target("spirv.RayQueryKHR")
  %second = alloca target("spirv.RayQueryKHR")
  call void @llvm.memcpy.p0.p0.i32(ptr %second, ptr %first, i32 8, i1 false)
  call void @__spirv_RayQueryTerminateKHR(ptr %second)
  ret void
}

declare void @__spirv_RayQueryTerminateKHR(ptr)
