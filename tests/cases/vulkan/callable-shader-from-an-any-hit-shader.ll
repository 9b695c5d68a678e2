; An any-hit shader starts no other shader.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_tracing
; expect: error an anyhit shader has no OpExecuteCallableKHR
target triple = "spirv1.6-unknown-vulkan1.3-anyhit"

@data = external addrspace(20) global i32

define void @main() "hlsl.shader"="anyhit" {
  call void @__spirv_ExecuteCallableKHR(i32 0, ptr addrspace(20) @data)
  ret void
}

declare void @__spirv_ExecuteCallableKHR(i32, ptr addrspace(20))
