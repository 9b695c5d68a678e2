; about: Expected words are those of the same IR on the host.
; in: 7fffffff 80000001
; out: 80000000 2 0 1 80000002 0 1 0 80000000 2 1 1
; out: 7fffffff 1 0 1 1 1
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load <2 x i32>, ptr addrspace(1) %x.at, align 4
  %y = shufflevector <2 x i32> %x, <2 x i32> splat (i32 1), <2 x i32> <i32 2, i32 1>
  %uadd = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow(<2 x i32> %x, <2 x i32> %y)
  %uadd.words = call <4 x i32> @flatten({ <2 x i32>, <2 x i1> } %uadd)
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <4 x i32> %uadd.words, ptr addrspace(1) %out.0, align 4
  %usub = call { <2 x i32>, <2 x i1> } @llvm.usub.with.overflow(<2 x i32> %y, <2 x i32> %x)
  %usub.words = call <4 x i32> @flatten({ <2 x i32>, <2 x i1> } %usub)
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x i32> %usub.words, ptr addrspace(1) %out.4, align 4
  %sadd = call { <2 x i32>, <2 x i1> } @llvm.sadd.with.overflow(<2 x i32> %x, <2 x i32> %y)
  %sadd.words = call <4 x i32> @flatten({ <2 x i32>, <2 x i1> } %sadd)
  %out.8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <4 x i32> %sadd.words, ptr addrspace(1) %out.8, align 4
  %smul = call { <2 x i32>, <2 x i1> } @llvm.smul.with.overflow(<2 x i32> %x, <2 x i32> %y)
  %smul.words = call <4 x i32> @flatten({ <2 x i32>, <2 x i1> } %smul)
  %out.12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  store <4 x i32> %smul.words, ptr addrspace(1) %out.12, align 4
  %a.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %scalar = call { i32, i1 } @llvm.uadd.with.overflow(i32 %a, i32 %a)
  %carry = extractvalue { i32, i1 } %scalar, 1
  %carry.word = zext i1 %carry to i32
  %out.16 = getelementptr i32, ptr addrspace(1) %out, i64 16
  store i32 %carry.word, ptr addrspace(1) %out.16, align 4
  %other = call { i32, i1 } @llvm.usub.with.overflow(i32 1, i32 %a)
  %borrow = extractvalue { i32, i1 } %other, 1
  %borrow.word = zext i1 %borrow to i32
  %out.17 = getelementptr i32, ptr addrspace(1) %out, i64 17
  store i32 %borrow.word, ptr addrspace(1) %out.17, align 4
  ret void
}

define internal <4 x i32> @flatten({ <2 x i32>, <2 x i1> } %pair) {
  %values = extractvalue { <2 x i32>, <2 x i1> } %pair, 0
  %flags = extractvalue { <2 x i32>, <2 x i1> } %pair, 1
  %numbers = zext <2 x i1> %flags to <2 x i32>
  %words = shufflevector <2 x i32> %values, <2 x i32> %numbers, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %words
}
