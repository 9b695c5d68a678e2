; has: OpDecorate %count SpecId 3
; has: %count = OpSpecConstant %uint 4
; has: %flag = OpSpecConstantTrue
; has: %pair = OpSpecConstantComposite %v2uint %count %uint_9
; has: OpTypeArray %float %count
target triple = "spir64-unknown-unknown"

define void @f() {
  %count = call i32 @_Z20__spirv_SpecConstantii(i32 3, i32 4)
  %flag = call i1 @_Z20__spirv_SpecConstantib(i32 5, i1 true)
  %pair = call <2 x i32> @_Z29__spirv_SpecConstantCompositeii(i32 %count, i32 9)
  %buffer = alloca float, i32 %count
  ret void
}

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare i1 @_Z20__spirv_SpecConstantib(i32, i1)
declare <2 x i32> @_Z29__spirv_SpecConstantCompositeii(i32, i32)
