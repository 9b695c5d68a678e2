; about: Each asks for no more than OpenCL promises of its operation and its type.
; lacks: FPMaxError
; has: OpExtInst %double %\w+ sqrt
; has: OpExtInst %v2float %\w+ pow
target triple = "spir64-unknown-unknown"

declare double @llvm.fpbuiltin.sqrt.f64(double)
declare half @llvm.fpbuiltin.exp.f16(half)
declare <2 x float> @llvm.fpbuiltin.pow.v2f32(<2 x float>, <2 x float>)

define spir_func void @f(double %d, half %h, <2 x float> %v) {
  %root = call double @llvm.fpbuiltin.sqrt.f64(double %d) "fpbuiltin-max-error"="0.5"
  %exp = call half @llvm.fpbuiltin.exp.f16(half %h) "fpbuiltin-max-error"="2.0"
  %pow = call <2 x float> @llvm.fpbuiltin.pow.v2f32(<2 x float> %v, <2 x float> %v) "fpbuiltin-max-error"="8192.0"
  ret void
}
