; about: A driver would link its own call of `clz` to this function, if the name reached it.
; in: 00000100
; out: 00000101 00000017
target triple = "spir64-unknown-unknown"
define internal i32 @_Z3clzi(i32 %x) noinline {
  %y = add i32 %x, 1
  ret i32 %y
}
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load i32, ptr addrspace(1) %x.at, align 4
  %own = call i32 @_Z3clzi(i32 %x)
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %own, ptr addrspace(1) %out.0, align 4
  %zeros = call i32 @llvm.ctlz(i32 %x, i1 false)
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %zeros, ptr addrspace(1) %out.1, align 4
  ret void
}
