; flags: --spirv-ext=+SPV_INTEL_float4
; expect: error --spirv-ext=+SPV_INTEL_int4
target triple = "spir64-unknown-unknown"

declare spir_func <2 x half> @_Z38__builtin_spirv_ConvertE2M1ToFP16INTELDv2_i(<2 x i4>)

define spir_func <2 x half> @f(i8 %packed) {
  %nibbles = bitcast i8 %packed to <2 x i4>
  %wide = call spir_func <2 x half> @_Z38__builtin_spirv_ConvertE2M1ToFP16INTELDv2_i(<2 x i4> %nibbles)
  ret <2 x half> %wide
}
