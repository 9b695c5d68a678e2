; A payload is a whole variable.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_tracing
; expect: error cannot pass pointers __spirv_ExecuteCallableKHR
target triple = "spirv1.6-unknown-vulkan1.3-raygeneration"

@data = external addrspace(20) global { i32, i32 }

define void @main() "hlsl.shader"="raygeneration" {
  %second = getelementptr i8, ptr addrspace(20) @data, i32 4
  call void @__spirv_ExecuteCallableKHR(i32 0, ptr addrspace(20) %second)
  ret void
}

declare void @__spirv_ExecuteCallableKHR(i32, ptr addrspace(20))
