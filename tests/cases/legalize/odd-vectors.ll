; in: 00000001 00000002 00000003 00000004 00000005 00000003
; out: 00000005 00000004 00000003 00000009 00000005 ffffffff 00000005 00000004 00000003 00000002 000052e5
target triple = "spir64-unknown-unknown"
define internal <5 x i32> @reverse(<5 x i32> %v) {
  %reversed = call <5 x i32> @llvm.vector.reverse(<5 x i32> %v)
  ret <5 x i32> %reversed
}
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %v = load <5 x i32>, ptr addrspace(1) %v.at, align 4
  %index.at = getelementptr i32, ptr addrspace(1) %in, i64 5
  %index = load i32, ptr addrspace(1) %index.at, align 4
  %reversed = call <5 x i32> @reverse(<5 x i32> %v)
  %changed = insertelement <5 x i32> %reversed, i32 9, i32 %index
  %most = call <5 x i32> @llvm.umax(<5 x i32> %v, <5 x i32> %changed)
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <5 x i32> %most, ptr addrspace(1) %out.0, align 4
  %pointers = getelementptr i32, ptr addrspace(1) %in, <5 x i32> %reversed
  %mask = icmp ult <5 x i32> %reversed, splat (i32 5)
  %gathered = call <5 x i32> @llvm.masked.gather(<5 x ptr addrspace(1)> align 4 %pointers, <5 x i1> %mask, <5 x i32> splat (i32 -1))
  %out.5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store <5 x i32> %gathered, ptr addrspace(1) %out.5, align 4
  %packed = trunc <5 x i32> %most to <5 x i3>
  %bits = bitcast <5 x i3> %packed to i15
  %word = zext i15 %bits to i32
  %out.10 = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i32 %word, ptr addrspace(1) %out.10, align 4
  ret void
}
