; flags: --spirv-ext=+SPV_INTEL_arbitrary_precision_integers,+SPV_EXT_long_vector,+SPV_EXT_shader_atomic_float_add
; has: OpTypeInt 24 0
; has: OpTypeVector %float 6
; has: OpAtomicFAddEXT
; lacks: OpAtomicCompareExchange|OpExtInst \S+ \S+ u_max
target triple = "spir64-unknown-unknown"
define i24 @f(i24 %a, <6 x float> %v, ptr addrspace(1) %p) {
  %sum = fadd <6 x float> %v, %v
  %lane = extractelement <6 x float> %sum, i32 5
  %old = atomicrmw fadd ptr addrspace(1) %p, float %lane monotonic
  %most = call i24 @llvm.umax(i24 %a, i24 9)
  ret i24 %most
}
