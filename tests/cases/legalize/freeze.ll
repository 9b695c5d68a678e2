; about: What is frozen holds no poison, or a driver could fold the branch on it away.
; in: 7fffffff 00000040
; out: 80000000 00000001
; lacks: NoSignedWrap|OpUndef
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %most.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %most = load i32, ptr addrspace(1) %most.at, align 4
  %far.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %far = load i32, ptr addrspace(1) %far.at, align 4
  %sum = add nsw i32 %most, 1
  %frozen = freeze i32 %sum
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %frozen, ptr addrspace(1) %out.0, align 4
  %shifted = shl i32 %most, %far
  %mixed = xor i32 %shifted, undef
  %fixed = freeze i32 %mixed
  %difference = sub i32 %fixed, %fixed
  %one = add i32 %difference, 1
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %one, ptr addrspace(1) %out.1, align 4
  ret void
}
