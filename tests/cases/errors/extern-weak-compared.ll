; about: SPIR-V has no import that may stay undefined.
; expect: error extern_weak
target triple = "spir64-unknown-unknown"
declare extern_weak spir_func void @hook()
@w = extern_weak addrspace(1) global i32
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %o0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  %e = icmp ne ptr addrspace(1) @w, null
  %r = zext i1 %e to i32
  store i32 %r, ptr addrspace(1) %o0
  ret void
}
