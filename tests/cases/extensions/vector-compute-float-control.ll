; flags: --spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_float_controls2
; expect: unvalidated
; has: OpExecutionMode %k RoundingModeRTPINTEL 32
; has: OpExecutionMode %k DenormPreserve 64
; has: OpExecutionMode %k DenormFlushToZero 32
; has: OpExecutionMode %k SharedLocalMemorySizeINTEL 256
; has: OpDecorate %f FunctionRoundingModeINTEL 16 RTZ
; has: OpDecorate %f FunctionFloatingPointModeINTEL 32 ALT
; ir-has: "VCFloatControl"="49"
; ir-has: "VCFloatControl"="80" "VCFunction" "VCSLMSize"="256"
target triple = "spir64-unknown-unknown"

define spir_func void @f() "VCFunction" "VCFloatControl"="49" {
  ret void
}

define spir_kernel void @k() "VCFunction" "VCFloatControl"="80" "VCSLMSize"="256" {
  ret void
}
