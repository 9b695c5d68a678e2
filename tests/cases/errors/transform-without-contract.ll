; about: A default that allows any transformation must allow contraction and reassociation too.
; flags: --spirv-ext=+SPV_KHR_float_controls2
; expect: error AllowTransform
target triple = "spir64-unknown-unknown"

define spir_kernel void @test() {
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @test, i32 6028, float poison, i32 262144}
