; about: An addition without `contract`, an import or an indirect call turns contraction off, at any depth of calls.
; flags: --spirv-ext=+SPV_INTEL_function_pointers
; has: OpExecutionMode %nested ContractionOff
; has: OpExecutionMode %imports ContractionOff
; has: OpExecutionMode %indirect ContractionOff
; lacks: OpExecutionMode %contracts
target triple = "spir64-unknown-unknown"

define spir_kernel void @nested(float %x) {
  call void @middle(float %x)
  ret void
}

define internal void @middle(float %x) {
  call void @inner(float %x)
  ret void
}

define internal void @inner(float %x) {
  %y = fsub float %x, 1.0
  ret void
}

define spir_kernel void @imports() {
  call void @elsewhere()
  ret void
}

define spir_kernel void @indirect(ptr %f) {
  call void %f()
  ret void
}

define spir_kernel void @contracts(float %x) {
  %y = fadd contract float %x, 1.0
  %z = fmul contract float %y, %y
  %s = call float @_Z3sinf(float %z)
  ret void
}

declare void @elsewhere()
declare float @_Z3sinf(float)
