; about: Expected words are those of the same IR on the host. The inputs are -0, +0, a subnormal and 12.75.
; in: 80000000 0 1 414c0000
; out: 0 0 414c0000 7fc00000 80000000 80000000 1 414c0000 1 0 1 0
; out: 3f4c0000 4 d 43229000
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load <4 x float>, ptr addrspace(1) %x.at, align 4
  %y = shufflevector <4 x float> %x, <4 x float> splat (float 0x7FF8000000000000), <4 x i32> <i32 1, i32 0, i32 3, i32 4>
  %maximum = call <4 x float> @llvm.maximum(<4 x float> %x, <4 x float> %y)
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <4 x float> %maximum, ptr addrspace(1) %out.0, align 4
  %minimum = call <4 x float> @llvm.minimumnum(<4 x float> %x, <4 x float> %y)
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x float> %minimum, ptr addrspace(1) %out.4, align 4
  %class = call <4 x i1> @llvm.is.fpclass(<4 x float> %x, i32 160)
  %class.words = zext <4 x i1> %class to <4 x i32>
  %out.8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <4 x i32> %class.words, ptr addrspace(1) %out.8, align 4
  %z.at = getelementptr i32, ptr addrspace(1) %in, i64 3
  %z = load float, ptr addrspace(1) %z.at, align 4
  %parts = call { float, i32 } @llvm.frexp(float %z)
  %out.12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  store { float, i32 } %parts, ptr addrspace(1) %out.12, align 4
  %rounded = call i32 @llvm.lround(float %z)
  %out.14 = getelementptr i32, ptr addrspace(1) %out, i64 14
  store i32 %rounded, ptr addrspace(1) %out.14, align 4
  %square = call float @llvm.powi(float %z, i32 2)
  %out.15 = getelementptr i32, ptr addrspace(1) %out, i64 15
  store float %square, ptr addrspace(1) %out.15, align 4
  ret void
}
