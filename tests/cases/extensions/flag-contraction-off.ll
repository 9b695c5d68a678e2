; flags: --spirv-fp-contract=off
; has: OpExecutionMode %k ContractionOff
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  ret void
}
