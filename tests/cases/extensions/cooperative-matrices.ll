; flags: --spirv-ext=+SPV_KHR_cooperative_matrix
; needs: SPV_KHR_cooperative_matrix
; has: OpTypeCooperativeMatrixKHR %uchar %uint_3 %uint_8 %uint_16 %uint_0
; has: %d = OpCooperativeMatrixMulAddKHR %\w+ %a %b %c MatrixASignedComponentsKHR\|MatrixBSignedComponentsKHR
; has: %c = OpCompositeConstruct %\w+ %uint_0
; has: OpCooperativeMatrixLengthKHR %uint
; ir-has: call spir_func target\("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2\) @\w+CooperativeMatrixMulAddKHR\w+\(.*i32 3\)
target triple = "spir64-unknown-unknown"

%left = type target("spirv.CooperativeMatrixKHR", i8, 3, 8, 16, 0)
%right = type target("spirv.CooperativeMatrixKHR", i8, 3, 16, 8, 1)
%sum = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

declare spir_func %sum @_Z26__spirv_CompositeConstructi(i32)
declare spir_func %sum @__spirv_CooperativeMatrixMulAddKHR(%left, %right, %sum, i32)
declare spir_func i32 @__spirv_CooperativeMatrixLengthKHR(%sum)

define spir_func i32 @f(%left %a, %right %b) {
  %c = call spir_func %sum @_Z26__spirv_CompositeConstructi(i32 0)
  %d = call spir_func %sum @__spirv_CooperativeMatrixMulAddKHR(%left %a, %right %b, %sum %c, i32 3)
  %length = call spir_func i32 @__spirv_CooperativeMatrixLengthKHR(%sum %d)
  ret i32 %length
}
