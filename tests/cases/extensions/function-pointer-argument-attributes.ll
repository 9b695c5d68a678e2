; flags: --spirv-ext=+SPV_INTEL_function_pointers
; expect: unvalidated
; ir-has: call spir_func void %\w+\(ptr byval\(%pair\) %\w+, i8 signext %c\)
target triple = "spir64-unknown-unknown"

%pair = type { i32, float }

define spir_func void @f(ptr %callee, ptr %p, i8 %c) {
  call spir_func void %callee(ptr byval(%pair) %p, i8 signext %c)
  ret void
}
