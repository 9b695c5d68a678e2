; flags: --spirv-ext=+SPV_INTEL_16bit_atomics,+SPV_KHR_bfloat16,+SPV_EXT_shader_atomic_float_add
; needs: SPV_INTEL_16bit_atomics SPV_EXT_shader_atomic_float_add
; expect: unvalidated
; has: !6260
; has: !6261
; has: !6255
; has: OpAtomicIAdd %i16
; has: OpAtomicFAddEXT
; ir-has: atomic\w*add\w*\(ptr addrspace\(1\) %p, i16 3
; ir-has: call spir_func bfloat
; ir-lacks: cmpxchg
target triple = "spir64-unknown-unknown"

define spir_func i16 @f(ptr addrspace(1) %p, ptr addrspace(1) %q, bfloat %x) {
  %old = atomicrmw add ptr addrspace(1) %p, i16 3 monotonic
  %sum = atomicrmw fadd ptr addrspace(1) %q, bfloat %x monotonic
  ret i16 %old
}
