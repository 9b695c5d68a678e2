; warns: +SPV_INTEL_vector_compute
; lacks: INTEL
target triple = "spir64-unknown-unknown"

define spir_func void @f() "VCFunction" {
  ret void
}
