; flags: --spirv-ext=+SPV_INTEL_device_side_avc_motion_estimation
; needs: SPV_INTEL_device_side_avc_motion_estimation
; expect: unvalidated
; has: OpSubgroupAvcImeConvertToMceResultINTEL
; has: OpSubgroupAvcMceGetMotionVectorsINTEL
; ir-has: intel_sub_group_avc_mce_get_motion_vectors36ocl_intel_sub_group_avc_mce_result_t
; A function that every phase has is the common one, after a conversion.
target triple = "spir64-unknown-unknown"

declare spir_func i64 @_Z42intel_sub_group_avc_ime_get_motion_vectors36ocl_intel_sub_group_avc_ime_result_t(target("spirv.AvcImeResultINTEL"))

define spir_func i64 @f(target("spirv.AvcImeResultINTEL") %result) {
  %vectors = call spir_func i64 @_Z42intel_sub_group_avc_ime_get_motion_vectors36ocl_intel_sub_group_avc_ime_result_t(target("spirv.AvcImeResultINTEL") %result)
  ret i64 %vectors
}
