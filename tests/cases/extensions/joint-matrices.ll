; flags: --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_INTEL_joint_matrix
; needs: SPV_INTEL_joint_matrix
; expect: unvalidated
; has: OpUnknown\(6449, 7\) %p
; has: OpUnknown\(6440, 5\) .* %m %i
; ir-has: call .*__spirv_CooperativeMatrixPrefetchINTEL\w+\(ptr addrspace\(1\) %p, i32 8, i32 8, i32 1, i32 0, i64 64\)
; ir-has: call spir_func <2 x i32> @\w+CooperativeMatrixGetElementCoordINTEL
target triple = "spir64-unknown-unknown"

%tile = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)

declare spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTELPU3AS1fiiiil(ptr addrspace(1), i32, i32, i32, i32, i64)
declare spir_func <2 x i32> @__spirv_CooperativeMatrixGetElementCoordINTEL(%tile, i32)

define spir_func <2 x i32> @f(ptr addrspace(1) %p, %tile %m, i32 %i) {
  call spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTELPU3AS1fiiiil(ptr addrspace(1) %p, i32 8, i32 8, i32 1, i32 0, i64 64)
  %place = call spir_func <2 x i32> @__spirv_CooperativeMatrixGetElementCoordINTEL(%tile %m, i32 %i)
  ret <2 x i32> %place
}
