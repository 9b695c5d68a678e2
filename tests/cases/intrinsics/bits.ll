; about: Expected words are those of the same IR on the host.
; in: 81234567 fedcba98 20 25
; out: 98badcfe 67452381 c481e6a2 2468acff fedcba98 67fedcba ffffffff 81234567
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %whole.at = getelementptr i32, ptr addrspace(1) %in, i64 2
  %whole = load i32, ptr addrspace(1) %whole.at, align 4
  %count.at = getelementptr i32, ptr addrspace(1) %in, i64 3
  %count = load i32, ptr addrspace(1) %count.at, align 4
  %wide.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %wide = load i64, ptr addrspace(1) %wide.at, align 4
  %shorts.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %shorts = load <2 x i16>, ptr addrspace(1) %shorts.at, align 4
  %swapped = call i64 @llvm.bswap(i64 %wide)
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i64 %swapped, ptr addrspace(1) %out.0, align 4
  %reversed = call <2 x i16> @llvm.bitreverse(<2 x i16> %shorts)
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x i16> %reversed, ptr addrspace(1) %out.2, align 4
  %left = call i32 @llvm.fshl(i32 %a, i32 %b, i32 %count)
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %left, ptr addrspace(1) %out.3, align 4
  %right = call i32 @llvm.fshr(i32 %a, i32 %b, i32 %whole)
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %right, ptr addrspace(1) %out.4, align 4
  %fixed = call i32 @llvm.fshr(i32 %a, i32 %b, i32 40)
  %out.5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %fixed, ptr addrspace(1) %out.5, align 4
  %order = call i32 @llvm.scmp(i32 %a, i32 %count)
  %out.6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i32 %order, ptr addrspace(1) %out.6, align 4
  %lanes.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %lanes = load <4 x i32>, ptr addrspace(1) %lanes.at, align 4
  %least = call i32 @llvm.vector.reduce.smin(<4 x i32> %lanes)
  %out.7 = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %least, ptr addrspace(1) %out.7, align 4
  ret void
}
