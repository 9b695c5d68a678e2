; SPIR-V cannot give a function's variable a global address, and this one needs none.
; in: 11 22
; out: 11 23
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pair = alloca [2 x i32], align 4, addrspace(1)
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 4 %pair, ptr addrspace(1) align 4 %in, i64 8, i1 false)
  %second = getelementptr [2 x i32], ptr addrspace(1) %pair, i64 0, i64 1
  %old = load i32, ptr addrspace(1) %second, align 4
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(1) %second, align 4
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %pair, i64 8, i1 false)
  ret void
}
