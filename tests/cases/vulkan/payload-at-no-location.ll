; NVIDIA's form names a payload by a location, which a variable must have.
; device: vulkan
; flags: --spirv-ext=+SPV_NV_ray_tracing
; expect: error no payload location 3
target triple = "spirv1.6-unknown-vulkan1.3-raygeneration"

define void @main() "hlsl.shader"="raygeneration" {
  call void @__spirv_ExecuteCallableNV(i32 0, i32 3)
  ret void
}

declare void @__spirv_ExecuteCallableNV(i32, i32)

!spirv.Capability = !{!0}
!0 = !{i32 5340}
