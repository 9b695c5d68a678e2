; A payload has a storage class of its own.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_tracing
; expect: error OpExecuteCallableKHR callable data
target triple = "spirv1.6-unknown-vulkan1.3-miss"

define void @main() "hlsl.shader"="miss" {
  %data = alloca i32
  call void @__spirv_ExecuteCallableKHR(i32 0, ptr %data)
  ret void
}

declare void @__spirv_ExecuteCallableKHR(i32, ptr)
