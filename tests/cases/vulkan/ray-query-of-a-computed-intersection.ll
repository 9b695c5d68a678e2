; Whether the candidate or the committed intersection is meant must be a constant.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_query
; expect: error OpRayQueryGetIntersectionTKHR constant 0 or 1
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %query = alloca target("spirv.RayQueryKHR")
  %which = call i32 @llvm.spv.flattened.thread.id.in.group()
  %t = call float @__spirv_RayQueryGetIntersectionTKHR(ptr %query, i32 %which)
  ret void
}

declare float @__spirv_RayQueryGetIntersectionTKHR(ptr, i32)
