; expect: error `fma` round.upward
target triple = "spir64-unknown-unknown"

define float @f(float %x) strictfp {
  %y = call float @llvm.experimental.constrained.fma.f32(float %x, float %x, float %x, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret float %y
}
