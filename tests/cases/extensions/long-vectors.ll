; flags: --spirv-ext=+SPV_EXT_long_vector
; has: OpCapability LongVectorEXT
; has: %sum = OpFAdd %v5float %a %b
; ir-has: fadd <5 x float> %a, %b
target triple = "spir64-unknown-unknown"

define spir_func <5 x float> @f(<5 x float> %a, <5 x float> %b, ptr addrspace(1) %p, <1 x i32> %one) {
  %sum = fadd <5 x float> %a, %b
  %wide = shufflevector <5 x float> %sum, <5 x float> %b, <7 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 9>
  store <7 x float> %wide, ptr addrspace(1) %p
  %two = add <1 x i32> %one, splat (i32 1)
  store <1 x i32> %two, ptr addrspace(1) %p
  ret <5 x float> %sum
}
