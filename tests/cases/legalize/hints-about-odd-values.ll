; about: The odd types are in no signature, but in a bundle and among variable arguments.
; in: 12345678
; out: 345678
target triple = "spir64-unknown-unknown"
declare void @llvm.fake.use(...)
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %narrow = load i24, ptr addrspace(1) %in
  %lanes = load <1 x i32>, ptr addrspace(1) %in
  call void @llvm.assume(i1 true) [ "align"(ptr addrspace(1) %in, i128 4), "noundef"(<1 x i32> %lanes) ]
  call void (...) @llvm.fake.use(i24 %narrow)
  %word = zext i24 %narrow to i32
  store i32 %word, ptr addrspace(1) %out
  ret void
}
