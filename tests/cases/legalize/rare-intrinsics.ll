; in: 00030000 fffe8000 00000005 00000007 00000000 00000009
; out: fffb8000 c9249249 00000030 fff08000 00000007 00000009 ffffffff ffffffff 00000009 00000007 00000009 ffffffff
; out: 00000009 ffffffff 41400000
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %v.at = getelementptr i32, ptr addrspace(1) %in, i64 2
  %v = load <4 x i32>, ptr addrspace(1) %v.at, align 4
  %product = call i32 @llvm.smul.fix(i32 %a, i32 %b, i32 16)
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %product, ptr addrspace(1) %out.0, align 4
  %quotient = call i32 @llvm.sdiv.fix.sat(i32 %b, i32 7, i32 16)
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %quotient, ptr addrspace(1) %out.1, align 4
  %ratio = call i32 @llvm.udiv.fix(i32 %a, i32 %b, i32 20)
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %ratio, ptr addrspace(1) %out.2, align 4
  %carryless = call i32 @llvm.clmul(i32 %b, i32 13)
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %carryless, ptr addrspace(1) %out.3, align 4
  %mask = icmp ugt <4 x i32> %v, splat (i32 5)
  %packed = call <4 x i32> @llvm.experimental.vector.compress(<4 x i32> %v, <4 x i1> %mask, <4 x i32> splat (i32 -1))
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x i32> %packed, ptr addrspace(1) %out.4, align 4
  %spliced = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %v, <4 x i32> %packed, i32 1)
  %out.8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <4 x i32> %spliced, ptr addrspace(1) %out.8, align 4
  %last = call i32 @llvm.experimental.vector.extract.last.active(<4 x i32> %v, <4 x i1> %mask, i32 0)
  %out.12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i32 %last, ptr addrspace(1) %out.12, align 4
  %size = call i32 @llvm.objectsize.i32.p1(ptr addrspace(1) %in, i1 false, i1 true, i1 false)
  %out.13 = getelementptr i32, ptr addrspace(1) %out, i64 13
  store i32 %size, ptr addrspace(1) %out.13, align 4
  %power = call float @llvm.ldexp(float 1.5, i32 3)
  %out.14 = getelementptr i32, ptr addrspace(1) %out, i64 14
  store float %power, ptr addrspace(1) %out.14, align 4
  ret void
}
