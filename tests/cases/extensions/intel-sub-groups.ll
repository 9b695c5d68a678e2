; flags: --spirv-ext=+SPV_INTEL_subgroups
; needs: SPV_INTEL_subgroups
; has: OpSubgroupShuffleDownINTEL %float %x %x %uint_1
; has: OpSubgroupBlockReadINTEL %v2ushort %p
; has: OpSubgroupImageBlockWriteINTEL %image %at %uint_5
; ir-has: call .*@_Z28intel_sub_group_shuffle_downffj
; ir-has: call .*@_Z30intel_sub_group_block_read_us2PU3AS1Kt
; ir-has: call .*@_Z27intel_sub_group_block_write14ocl_image2d_woDv2_ij
target triple = "spir64-unknown-unknown"

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1)

declare spir_func float @_Z28intel_sub_group_shuffle_downffj(float, float, i32)
declare spir_func <2 x i16> @_Z30intel_sub_group_block_read_us2PU3AS1Kt(ptr addrspace(1))
declare spir_func void @_Z27intel_sub_group_block_write14ocl_image2d_woDv2_ij(%image, <2 x i32>, i32)

define spir_func void @f(float %x, ptr addrspace(1) %p, %image %image, <2 x i32> %at) {
  %next = call spir_func float @_Z28intel_sub_group_shuffle_downffj(float %x, float %x, i32 1)
  %block = call spir_func <2 x i16> @_Z30intel_sub_group_block_read_us2PU3AS1Kt(ptr addrspace(1) %p)
  call spir_func void @_Z27intel_sub_group_block_write14ocl_image2d_woDv2_ij(%image %image, <2 x i32> %at, i32 5)
  ret void
}
