; flags: --spirv-ext=+SPV_KHR_untyped_pointers,+SPV_KHR_cooperative_matrix
; has: OpCooperativeMatrixLoadKHR
; has: OpCooperativeMatrixStoreKHR
; has: OpTypeUntypedPointerKHR
; ir-has: __spirv_CooperativeMatrixLoadKHR
target triple = "spir64-unknown-unknown"

%tile = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)

declare spir_func %tile @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1fil(ptr addrspace(1), i32, i64)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %tile, i32, i64)

define spir_kernel void @k(ptr addrspace(1) %p, i64 %stride) {
  %m = call spir_func %tile @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1fil(ptr addrspace(1) %p, i32 0, i64 %stride)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %p, %tile %m, i32 1, i64 %stride)
  ret void
}
