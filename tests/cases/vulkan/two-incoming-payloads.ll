; A shader is called with one payload.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_tracing
; expect: error at most one incoming ray payload
target triple = "spirv1.6-unknown-vulkan1.3-miss"

@first = external addrspace(18) global i32
@second = external addrspace(18) global i32

define void @main() "hlsl.shader"="miss" {
  store i32 1, ptr addrspace(18) @first
  store i32 2, ptr addrspace(18) @second
  ret void
}
