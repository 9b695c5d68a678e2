; The grammar has none of these capabilities for these instructions. Their operands or their extensions imply them.
; flags: --spirv-ext=+SPV_INTEL_joint_matrix,+SPV_KHR_cooperative_matrix
; expect: unvalidated
; has: OpCapability Groups
; has: OpCapability ImageMipmap
; has: OpCapability CooperativeMatrixKHR
target triple = "spir64-unknown-unknown"

declare spir_func target("spirv.ReserveId") @__sub_group_reserve_read_pipe(target("spirv.Pipe", 0), i32, i32, i32)
declare spir_func i32 @_Z21get_image_num_samples19ocl_image2d_msaa_ro(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0))
declare spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTELPU3AS1ciiii(ptr addrspace(1), i32, i32, i32, i32)

define spir_func i32 @f(target("spirv.Pipe", 0) %pipe, target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) %image, ptr addrspace(1) %data) {
  %reserved = call spir_func target("spirv.ReserveId") @__sub_group_reserve_read_pipe(target("spirv.Pipe", 0) %pipe, i32 1, i32 4, i32 4)
  call spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTELPU3AS1ciiii(ptr addrspace(1) %data, i32 8, i32 8, i32 0, i32 0)
  %samples = call spir_func i32 @_Z21get_image_num_samples19ocl_image2d_msaa_ro(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) %image)
  ret i32 %samples
}
