; flags: --spirv-replace-fmuladd-with-ocl-mad=false
; lacks: OpExtInst\b|ContractionOff
; in: 40400000
; out: 41100000
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %r = call float @llvm.fmuladd(float %x, float 2.0, float %x)
  store float %r, ptr addrspace(1) %out
  ret void
}
