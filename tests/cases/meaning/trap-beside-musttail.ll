; about: The function gains a hidden parameter, so its call can no longer be `musttail`.
; in: 0
; out: 1
target triple = "spir64-unknown-unknown"
define internal spir_func i32 @g(i32 %x) noinline {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal spir_func i32 @f(i32 %x) {
  %c = icmp eq i32 %x, 9
  br i1 %c, label %t, label %ok
t:
  call void @llvm.trap()
  unreachable
ok:
  %r = musttail call spir_func i32 @g(i32 %x)
  ret i32 %r
}
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %ip0 = getelementptr i32, ptr addrspace(1) %in, i32 0
  %i0 = load i32, ptr addrspace(1) %ip0
  %o0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  %r = call spir_func i32 @f(i32 %i0)
  store i32 %r, ptr addrspace(1) %o0
  ret void
}
