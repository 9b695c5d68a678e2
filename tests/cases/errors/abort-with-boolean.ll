; about: An abort's message is memory, where a boolean has no form.
; flags: --spirv-ext=+SPV_KHR_abort
; expect: error no `i1`
target triple = "spir64-unknown-unknown"

declare spir_func void @__spirv_AbortKHR(i1)

define spir_kernel void @test() {
  call spir_func void @__spirv_AbortKHR(i1 true)
  unreachable
}
