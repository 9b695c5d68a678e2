; about: The lowest bit is far below a float's precision, and still decides a tie.
; in: 00000001 00000000 00000000 00000080 00000080 00000000
; out: 7f000001 7f000000 ffffffff ffffffff ffffffff 00000007
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %low.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %low = load i128, ptr addrspace(1) %low.at, align 4
  %value = or i128 %low, 170141183460469231731687303715884105728
  %float = uitofp i128 %value to float
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store float %float, ptr addrspace(1) %out.0, align 4
  %tie = and i128 %value, -2
  %even = uitofp i128 %tie to float
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float %even, ptr addrspace(1) %out.1, align 4
  %most = call i100 @llvm.fptosi.sat.i100.f32(float %float)
  %wide = sext i100 %most to i128
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i128 %wide, ptr addrspace(1) %out.2, align 4
  ret void
}
