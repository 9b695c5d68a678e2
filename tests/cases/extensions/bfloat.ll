; flags: --spirv-ext=+SPV_KHR_bfloat16
; needs: SPV_KHR_bfloat16
; has: OpTypeFloat 16 BFloat16KHR
; has: OpFConvert %float %x
; ir-has: fpext bfloat %x to float
; ir-has: store bfloat 0xR3FC0
target triple = "spir64-unknown-unknown"

define spir_func float @f(bfloat %x, ptr %p) {
  store bfloat 1.5, ptr %p
  %wide = fpext bfloat %x to float
  ret float %wide
}
