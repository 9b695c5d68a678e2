; flags: --spirv-ext=+SPV_INTEL_bfloat16_conversion
; needs: SPV_INTEL_bfloat16_conversion
; has: OpConvertFToBF16INTEL %v2ushort %x
; has: OpConvertBF16ToFINTEL %v2float %bits
; ir-has: call .*@_Z34intel_convert_bfloat162_as_ushort2Dv2_f
; ir-has: call .*@_Z33intel_convert_as_bfloat162_float2Dv2_t
target triple = "spir64-unknown-unknown"

declare spir_func <2 x i16> @_Z34intel_convert_bfloat162_as_ushort2Dv2_f(<2 x float>)
declare spir_func <2 x float> @_Z33intel_convert_as_bfloat162_float2Dv2_t(<2 x i16>)

define spir_func <2 x float> @f(<2 x float> %x) {
  %bits = call spir_func <2 x i16> @_Z34intel_convert_bfloat162_as_ushort2Dv2_f(<2 x float> %x)
  %back = call spir_func <2 x float> @_Z33intel_convert_as_bfloat162_float2Dv2_t(<2 x i16> %bits)
  ret <2 x float> %back
}
