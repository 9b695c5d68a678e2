; about: rustc leaves this on functions that have no landing pad.
; lacks: rust_eh_personality
; out: 1
target triple = "spir64-unknown-unknown"
declare i32 @rust_eh_personality(...)
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) personality ptr @rust_eh_personality {
  store i32 1, ptr addrspace(1) %out
  ret void
}
