; about: The modes that the extension withdraws become bits that the stated defaults lack.
; flags: --spirv-ext=+all
; has: OpExecutionModeId %k FPFastMathDefault %float %uint_8$
; has: OpExecutionModeId %k FPFastMathDefault %double %uint_3$
; lacks: ContractionOff|SignedZeroInfNanPreserve
; ir-has: fadd arcp float
; ir-has: fadd nnan ninf double
; ir-has: fsub nsz double
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(float %f, double %d) {
  %single = fadd float %f, %f
  %wide = fadd double %d, %d
  %own = fsub nsz double %d, %d
  ret void
}

!spirv.ExecutionMode = !{!0, !1, !2, !3}
!0 = !{ptr @k, i32 6028, float poison, i32 65551}
!1 = !{ptr @k, i32 6028, double poison, i32 3}
!2 = !{ptr @k, i32 31}
!3 = !{ptr @k, i32 4461, i32 32}
