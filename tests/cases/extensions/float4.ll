; flags: --spirv-ext=+SPV_INTEL_float4,+SPV_INTEL_int4,+SPV_INTEL_fp_conversions
; needs: SPV_INTEL_float4 SPV_INTEL_fp_conversions
; expect: unvalidated
; has: !6214 ; OpTypeFloat
; has: OpUnknown\(6217, 5\) .* %wide %seed
; ir-has: call .*__builtin_spirv_ConvertE2M1ToFP16INTEL
; ir-has: call .*__builtin_spirv_StochasticRoundFP16ToE2M1INTEL
target triple = "spir64-unknown-unknown"

declare spir_func <2 x half> @_Z38__builtin_spirv_ConvertE2M1ToFP16INTELc(i8)
declare spir_func i8 @_Z46__builtin_spirv_StochasticRoundFP16ToE2M1INTELDv2_Dhi(<2 x half>, i32)

define spir_func i8 @f(i8 %packed, i32 %seed) {
  %wide = call spir_func <2 x half> @_Z38__builtin_spirv_ConvertE2M1ToFP16INTELc(i8 %packed)
  %narrow = call spir_func i8 @_Z46__builtin_spirv_StochasticRoundFP16ToE2M1INTELDv2_Dhi(<2 x half> %wide, i32 %seed)
  ret i8 %narrow
}
