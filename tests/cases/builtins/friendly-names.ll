; about: Opcodes, suffixes, literals and variables all come from the grammar.
; has: %narrow = OpConvertFToU %uchar %x
; has: OpDecorate %narrow SaturatedConversion
; has: OpDecorate %narrow FPRoundingMode RTP
; has: %sum = OpGroupFAdd %float %uint_2 InclusiveScan %x
; has: %four = OpExtInst %v4float %\d+ vloadn %ulong_0 %p 4
; has: BuiltIn SubgroupMaxSize
; lacks: OpFunctionCall
target triple = "spir64-unknown-unknown"

define void @f(float %x, ptr addrspace(1) %p) {
  %narrow = call i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtpf(float %x)
  %sum = call float @_Z17__spirv_GroupFAddiif(i32 2, i32 1, float %x)
  %four = call <4 x float> @_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi(i64 0, ptr addrspace(1) %p, i32 4)
  %size = call i32 @_Z30__spirv_BuiltInSubgroupMaxSizev()
  ret void
}

declare i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtpf(float)
declare float @_Z17__spirv_GroupFAddiif(i32, i32, float)
declare <4 x float> @_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi(i64, ptr addrspace(1), i32)
declare i32 @_Z30__spirv_BuiltInSubgroupMaxSizev()
