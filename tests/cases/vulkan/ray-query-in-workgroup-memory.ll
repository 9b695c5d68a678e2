; A query belongs to one invocation.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_query
; expect: error ray query invocation's own
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@query = external addrspace(3) global target("spirv.RayQueryKHR")

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @__spirv_RayQueryTerminateKHR(ptr addrspace(3) @query)
  ret void
}

declare void @__spirv_RayQueryTerminateKHR(ptr addrspace(3))
