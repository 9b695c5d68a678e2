; about: A constant count is taken modulo the width, at each native width.
; in: 81234567 fedcba98 4b5a6978 0f1e2d3c
; out: 3b ce 8ace 6978 a5ad34bc 81234567 25ad34bc 878f169e f1e2d3c4 12345670
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a64 = load i64, ptr addrspace(1) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i64 2
  %b64 = load i64, ptr addrspace(1) %b.at, align 4
  %a8 = trunc i64 %a64 to i8
  %b8 = trunc i64 %b64 to i8
  %a16 = trunc i64 %a64 to i16
  %b16 = trunc i64 %b64 to i16
  %a32 = trunc i64 %a64 to i32
  %b32 = trunc i64 %b64 to i32
  %r0 = call i8 @llvm.fshl(i8 %a8, i8 %b8, i8 3)
  %w0 = zext i8 %r0 to i32
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %w0, ptr addrspace(1) %out.0, align 4
  %r1 = call i8 @llvm.fshr(i8 %a8, i8 %b8, i8 255)
  %w1 = zext i8 %r1 to i32
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %w1, ptr addrspace(1) %out.1, align 4
  %r2 = call i16 @llvm.fshl(i16 %a16, i16 %b16, i16 17)
  %w2 = zext i16 %r2 to i32
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %w2, ptr addrspace(1) %out.2, align 4
  %r3 = call i16 @llvm.fshr(i16 %a16, i16 %b16, i16 16)
  %w3 = zext i16 %r3 to i32
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %w3, ptr addrspace(1) %out.3, align 4
  %r4 = call i32 @llvm.fshl(i32 %a32, i32 %b32, i32 31)
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %r4, ptr addrspace(1) %out.4, align 4
  %r5 = call i32 @llvm.fshl(i32 %a32, i32 %b32, i32 64)
  %out.5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %r5, ptr addrspace(1) %out.5, align 4
  %r6 = call i64 @llvm.fshr(i64 %a64, i64 %b64, i64 1)
  %out.6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i64 %r6, ptr addrspace(1) %out.6, align 4
  %r7 = call i64 @llvm.fshl(i64 %a64, i64 %b64, i64 100)
  %out.7 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i64 %r7, ptr addrspace(1) %out.7, align 4
  ret void
}
