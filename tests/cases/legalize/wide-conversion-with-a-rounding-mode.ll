; about: 2^100 + 1 rounds each way. 2^200 and its negation are past the greatest float, which is where some modes stop.
; in: 1
; out: 71800000 71800001 7f7fffff 7f800000 ff7fffff ff800000
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) strictfp {
  %word = load i32, ptr addrspace(1) %in
  %one = zext i32 %word to i256
  %power = shl i256 %one, 100
  %odd = or i256 %power, 1
  %huge = shl i256 %one, 200
  %negative = sub i256 0, %huge
  %a = call float @llvm.experimental.constrained.uitofp(i256 %odd, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %b = call float @llvm.experimental.constrained.sitofp(i256 %odd, metadata !"round.upward", metadata !"fpexcept.ignore")
  %c = call float @llvm.experimental.constrained.uitofp(i256 %huge, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %d = call float @llvm.experimental.constrained.uitofp(i256 %huge, metadata !"round.upward", metadata !"fpexcept.ignore")
  %e = call float @llvm.experimental.constrained.sitofp(i256 %negative, metadata !"round.upward", metadata !"fpexcept.ignore")
  %f = call float @llvm.experimental.constrained.sitofp(i256 %negative, metadata !"round.downward", metadata !"fpexcept.ignore")
  %1 = insertvalue [6 x float] poison, float %a, 0
  %2 = insertvalue [6 x float] %1, float %b, 1
  %3 = insertvalue [6 x float] %2, float %c, 2
  %4 = insertvalue [6 x float] %3, float %d, 3
  %5 = insertvalue [6 x float] %4, float %e, 4
  %6 = insertvalue [6 x float] %5, float %f, 5
  store [6 x float] %6, ptr addrspace(1) %out
  ret void
}
