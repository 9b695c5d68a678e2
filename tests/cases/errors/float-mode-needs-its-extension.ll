; about: A mode that changes results is no hint, and so is not left out.
; flags: --spirv-max-version=1.2
; expect: error RoundingModeRTZ SPV_KHR_float_controls
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 4463, i32 32}
