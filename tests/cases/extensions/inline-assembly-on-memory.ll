; flags: --spirv-ext=+SPV_INTEL_inline_assembly
; has: OpAsmCallINTEL %void %\w+ %\w+ %x
; has: OpTypeFunction %void %_ptr_CrossWorkgroup_float %float
; ir-has: asm sideeffect "store \$0, \$1", "=\*m,r"\(ptr addrspace\(1\) elementtype\(float\) %p, float %x\)
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p, float %x) {
  call void asm sideeffect "store $0, $1", "=*m,r"(ptr addrspace(1) elementtype(float) %p, float %x)
  ret void
}
