; Only the driver knows the bits of a cooperative matrix.
; flags: --spirv-ext=+SPV_KHR_cooperative_matrix
; expect: error holds no i32
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@word = addrspace(3) global i32 poison

declare target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CompositeConstruct(float)

define void @main() #0 {
  %local = alloca target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
  %ones = call target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CompositeConstruct(float 1.0)
  store target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %ones, ptr %local
  %bits = load i32, ptr %local
  store i32 %bits, ptr addrspace(3) @word
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
