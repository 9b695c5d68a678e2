; flags: --spirv-ext=+SPV_KHR_float_controls2
; has: OpCapability FloatControls2
; has: OpDecorate %product FPFastMathMode NotNaN\|NotInf\|NSZ\|AllowRecip\|AllowContract\|AllowReassoc\|AllowTransform
; has: OpExecutionModeId %k FPFastMathDefault %float %uint_0
; has: OpDecorate %negated FPFastMathMode NSZ$
; lacks: ContractionOff|OpDecorate %(plain|unfused)\b
; ir-has: fmul reassoc nnan ninf nsz arcp contract float
; ir-has: fadd contract float
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(float %x, ptr addrspace(1) %p) {
  %product = fmul fast float %x, %x
  %sum = fadd contract float %product, %x
  %plain = fsub float %sum, %x
  %strict = fmul float %plain, %x
  %unfused = fadd contract float %strict, %x
  %negated = fneg nsz float %unfused
  store float %negated, ptr addrspace(1) %p
  ret void
}
