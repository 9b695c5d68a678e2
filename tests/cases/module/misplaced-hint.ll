; warns: so it is left out
; lacks: NoSignedWrap
target triple = "spir64-unknown-unknown"

define float @f(float %x) {
  %y = fadd float %x, %x, !spirv.Decorations !{!{i32 4469}}
  ret float %y
}
