; expect: error cross three four
target triple = "spir64-unknown-unknown"

declare spir_func float @_Z5crossff(float, float)

define spir_func void @run(float %p0, float %p1) {
  call spir_func float @_Z5crossff(float %p0, float %p1)
  ret void
}
