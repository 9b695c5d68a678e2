; A reduction of floats takes a function of two floats.
; flags: --spirv-ext=+all
; expect: error OpCooperativeMatrixReduceNV function parameters
target triple = "spirv1.6-unknown-vulkan1.3-compute"

declare target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CooperativeMatrixReduceNV(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), i32, ptr)

define internal i32 @first(i32 %a, i32 %b) {
  ret i32 %a
}

define void @main() #0 {
  %rows = call target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CooperativeMatrixReduceNV(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) zeroinitializer, i32 1, ptr @first)
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
