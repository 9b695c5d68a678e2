; about: 2.5 ulp is enough for a `float` division, but a square root may be off by 3.
; expect: error sqrt 2.5 --spirv-ext=+SPV_INTEL_fp_max_error
target triple = "spir64-unknown-unknown"

declare float @llvm.fpbuiltin.sqrt.f32(float)

define spir_func float @f(float %x) {
  %root = call float @llvm.fpbuiltin.sqrt.f32(float %x) "fpbuiltin-max-error"="2.5"
  ret float %root
}
