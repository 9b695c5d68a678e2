; expect: error --spirv-ext=+SPV_INTEL_function_pointers
target triple = "spir64-unknown-unknown"

define void @f(ptr %g) {
  call void %g()
  ret void
}
