; flags: --spirv-version=1.4
; expect: error 1.4 triple 1.2
target triple = "spirv32v1.2-unknown-unknown"

define spir_kernel void @k() {
  ret void
}
