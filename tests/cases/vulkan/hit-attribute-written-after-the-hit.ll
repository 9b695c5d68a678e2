; Only the intersection shader writes the attributes of a hit.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_tracing
; expect: error closesthit cannot write hit attribute
target triple = "spirv1.6-unknown-vulkan1.3-closesthit"

@place = external addrspace(19) global float

define void @main() "hlsl.shader"="closesthit" {
  store float 0.0, ptr addrspace(19) @place
  ret void
}
