; about: Overlapping moves in both directions, of constant and of run-time length.
; in: 7 ab
; out: abababab 11ababab 1111abab 11111111 11111111 11111111 abababab abababab
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %length.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %length = load i32, ptr addrspace(1) %length.at, align 4
  %byte.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %byte = load i8, ptr addrspace(1) %byte.at, align 4
  call void @llvm.memset(ptr addrspace(1) %out, i8 17, i64 32, i1 false)
  call void @llvm.memset(ptr addrspace(1) %out, i8 %byte, i32 %length, i1 false)
  %fifth = getelementptr i8, ptr addrspace(1) %out, i64 5
  call void @llvm.memmove(ptr addrspace(1) %fifth, ptr addrspace(1) %out, i64 12, i1 false)
  %tenth = getelementptr i8, ptr addrspace(1) %out, i64 10
  call void @llvm.memmove(ptr addrspace(1) %fifth, ptr addrspace(1) %tenth, i32 %length, i1 false)
  %eighth = getelementptr i8, ptr addrspace(1) %out, i64 8
  call void @llvm.memmove(ptr addrspace(1) %eighth, ptr addrspace(1) %fifth, i32 %length, i1 false)
  %tail = getelementptr i8, ptr addrspace(1) %out, i64 24
  call void @llvm.memset(ptr addrspace(1) align 4 %tail, i8 %byte, i64 8, i1 false)
  ret void
}
