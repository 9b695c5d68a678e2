; about: A driver forwards the stored poison to the load, and only the `freeze` stops it.
; in: 20
; out: 1
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %ip0 = getelementptr i32, ptr addrspace(1) %in, i32 0
  %i0 = load i32, ptr addrspace(1) %ip0
  %o0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  %big = shl i32 %i0, 40
  store i32 %big, ptr addrspace(1) %o0
  %l = load i32, ptr addrspace(1) %o0
  %f = freeze i32 %l
  %r = or i32 %f, -1
  %z = and i32 %r, 1
  store i32 %z, ptr addrspace(1) %o0
  ret void
}
