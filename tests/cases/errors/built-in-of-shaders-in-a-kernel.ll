; expect: error OpDPdx shaders
target triple = "spir64-unknown-unknown"

declare spir_func float @__spirv_DPdx(float)

define spir_func void @run(float %p0) {
  call spir_func float @__spirv_DPdx(float %p0)
  ret void
}
