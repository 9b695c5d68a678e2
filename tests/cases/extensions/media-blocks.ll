; flags: --spirv-ext=+SPV_INTEL_media_block_io
; needs: SPV_INTEL_media_block_io
; has: OpSubgroupImageMediaBlockReadINTEL %v2uint %image %at %uint_4 %uint_8
; has: OpSubgroupImageMediaBlockWriteINTEL %image %at %uint_16 %uint_1 %byte
; ir-has: call .*@_Z36intel_sub_group_media_block_read_ui2Dv2_iii14ocl_image2d_rw
; ir-has: call .*@_Z36intel_sub_group_media_block_write_ucDv2_iiih14ocl_image2d_rw
target triple = "spir64-unknown-unknown"

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2)

declare spir_func <2 x i32> @_Z36intel_sub_group_media_block_read_ui2Dv2_iii14ocl_image2d_rw(<2 x i32>, i32, i32, %image)
declare spir_func void @_Z36intel_sub_group_media_block_write_ucDv2_iiih14ocl_image2d_rw(<2 x i32>, i32, i32, i8, %image)

define spir_func void @f(%image %image, <2 x i32> %at, i8 %byte) {
  %block = call spir_func <2 x i32> @_Z36intel_sub_group_media_block_read_ui2Dv2_iii14ocl_image2d_rw(<2 x i32> %at, i32 4, i32 8, %image %image)
  call spir_func void @_Z36intel_sub_group_media_block_write_ucDv2_iiih14ocl_image2d_rw(<2 x i32> %at, i32 16, i32 1, i8 %byte, %image %image)
  ret void
}
