; expect: error FPRoundingMode conversion
target triple = "spir64-unknown-unknown"

define float @f(float %x) {
  %y = fadd float %x, %x, !spirv.Decorations !{!{i32 39, i32 1}}
  ret float %y
}
