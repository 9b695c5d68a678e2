; in: 00000001 00000001
; out: 7f800000
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %exponent.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %exponent = load i64, ptr addrspace(1) %exponent.at, align 4
  %power = call float @llvm.ldexp(float 1.5, i64 %exponent)
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store float %power, ptr addrspace(1) %out.0, align 4
  ret void
}
