; about: DPC++ 2024 has a matrix type of its own, and reaches its elements as it does a vector's.
; flags: --spirv-ext=+SPV_INTEL_joint_matrix
; needs: SPV_INTEL_joint_matrix
; expect: unvalidated
; has: OpUnknown\(6119, 8\) %\w+ %f32 %i32_8 %i32_8 %i32_3 %i32_3 %i32_2
; has: OpUnknown\(6122, 7\) %\w+ %product %loaded %loaded %loaded %i32_3
; has: OpUnknown\(6440, 5\) %v2i32 %place %product
; has: %element = OpVectorExtractDynamic %f32 %product
; ir-has: %element = call spir_func float @\w+__spirv_VectorExtractDynamic\w+\(target\("spirv.JointMatrixINTEL", float, 8, 8, 3, 3, 2\) %product
target triple = "spir64-unknown-unknown"

%Matrix = type target("spirv.JointMatrixINTEL", float, 8, 8, 3, 3, 2)

declare spir_func %Matrix @__spirv_JointMatrixLoadINTEL(ptr addrspace(1), i64, i32, i32, i32)
declare spir_func %Matrix @__spirv_JointMatrixMadINTEL(%Matrix, %Matrix, %Matrix, i32)
declare spir_func <2 x i32> @__spirv_JointMatrixGetElementCoordINTEL(%Matrix, i64)
declare spir_func float @__spirv_VectorExtractDynamic(%Matrix, i64)
declare spir_func void @__spirv_JointMatrixStoreINTEL(ptr addrspace(1), %Matrix, i64, i32, i32, i32)

define spir_kernel void @k(ptr addrspace(1) %p) {
  %loaded = call spir_func %Matrix @__spirv_JointMatrixLoadINTEL(ptr addrspace(1) %p, i64 8, i32 0, i32 3, i32 0)
  %product = call spir_func %Matrix @__spirv_JointMatrixMadINTEL(%Matrix %loaded, %Matrix %loaded, %Matrix %loaded, i32 3)
  %place = call spir_func <2 x i32> @__spirv_JointMatrixGetElementCoordINTEL(%Matrix %product, i64 1)
  %element = call spir_func float @__spirv_VectorExtractDynamic(%Matrix %product, i64 1)
  call spir_func void @__spirv_JointMatrixStoreINTEL(ptr addrspace(1) %p, %Matrix %product, i64 8, i32 0, i32 3, i32 0)
  ret void
}
