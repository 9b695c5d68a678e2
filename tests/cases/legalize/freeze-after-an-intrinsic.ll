; about: Poison passes through an intrinsic, so the sum must lose its promise.
; lacks: NoSignedWrap
; in: 7fffffff
; out: 80000000
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %sum = add nsw i32 %x, 1
  %least = call i32 @llvm.smin.i32(i32 %sum, i32 5)
  %frozen = freeze i32 %least
  store i32 %frozen, ptr addrspace(1) %out
  ret void
}
