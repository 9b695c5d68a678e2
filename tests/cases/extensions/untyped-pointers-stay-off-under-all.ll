; flags: --spirv-ext=+all
; lacks: Untyped|OpExtension
; in: 2a
; out: 2a
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}
