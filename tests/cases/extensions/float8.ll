; flags: --spirv-ext=+SPV_EXT_float8
; needs: SPV_EXT_float8
; has: OpTypeFloat 8 Float8E4M3EXT
; has: OpTypeFloat 8 Float8E5M2EXT
; has: SaturatedToLargestFloat8NormalConversionEXT
; ir-has: call .*__builtin_spirv_ConvertE4M3ToFP16EXT
; ir-has: call .*__builtin_spirv_ClampConvertFP16ToE5M2INTEL
target triple = "spir64-unknown-unknown"

declare spir_func <4 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTi(i32)
declare spir_func <4 x i8> @_Z43__builtin_spirv_ClampConvertFP16ToE5M2INTELDv4_Dh(<4 x half>)

define spir_func <4 x i8> @f(i32 %packed) {
  %wide = call spir_func <4 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTi(i32 %packed)
  %narrow = call spir_func <4 x i8> @_Z43__builtin_spirv_ClampConvertFP16ToE5M2INTELDv4_Dh(<4 x half> %wide)
  ret <4 x i8> %narrow
}
