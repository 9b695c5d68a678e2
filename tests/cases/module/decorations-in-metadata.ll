; about: Metadata decorates any value. Where it repeats what we derive, it wins, and is written once.
; has: OpDecorate %result NoContraction
; has: OpDecorate %result RelaxedPrecision
; has: OpDecorate %slot Alignment 64
; has: OpDecorate %frozen Alignment 64
; has: OpDecorate %x Restrict
; has: OpDecorate %table Volatile
; lacks: OpDecorate %slot Alignment 4
; lacks: OpDecorate %x Alignment
target triple = "spir64-unknown-unknown"

@table = addrspace(1) global i32 0, !spirv.Decorations !6

define float @f(ptr addrspace(1) %x) !spirv.ParameterDecorations !8 {
  %slot = alloca i32, align 4, !spirv.Decorations !3
  %frozen = freeze ptr addrspace(1) %x, !spirv.Decorations !3
  %result = call float @g(), !spirv.Decorations !0
  ret float %result
}

declare float @g()

!0 = !{!1, !2}
!1 = !{i32 42}
!2 = !{i32 0}
!3 = !{!4}
!4 = !{i32 44, i32 64}
!5 = !{i32 21}
!6 = !{!5}
!7 = !{!{i32 19}}
!8 = !{!7}
