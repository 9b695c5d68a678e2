; about: OpenCL never initialises local memory.
; expect: error local initialiser
target triple = "spir64-unknown-unknown"
@t = internal addrspace(3) global [2 x i32] [i32 1, i32 2]
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %ip0 = getelementptr i32, ptr addrspace(1) %in, i32 0
  %i0 = load i32, ptr addrspace(1) %ip0
  %o0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  %p = getelementptr i32, ptr addrspace(3) @t, i32 %i0
  %r = load i32, ptr addrspace(3) %p
  store i32 %r, ptr addrspace(1) %o0
  ret void
}
