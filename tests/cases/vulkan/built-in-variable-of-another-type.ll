; expect: error GlobalInvocationId i32
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@__spirv_BuiltInGlobalInvocationId = external addrspace(7) constant i32

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  load volatile i32, ptr addrspace(7) @__spirv_BuiltInGlobalInvocationId
  ret void
}
