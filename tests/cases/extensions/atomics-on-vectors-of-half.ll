; flags: --spirv-ext=+SPV_NV_shader_atomic_fp16_vector
; needs: SPV_NV_shader_atomic_fp16_vector
; has: OpCapability AtomicFloat16VectorNV
; has: %sum = OpAtomicFAddEXT %v2half
; has: %most = OpAtomicFMaxEXT %v4half
; has: %old = OpAtomicExchange %v2half
; lacks: AtomicFloat(16|32|64)(Add|MinMax)EXT
; ir-has: call spir_func <4 x half> @\w+__spirv_AtomicFMaxEXT
target triple = "spir64-unknown-unknown"

declare spir_func <2 x half> @_Z22__spirv_AtomicExchangePU3AS1Dv2_DhiiS_(ptr addrspace(1), i32, i32, <2 x half>)

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q, <2 x half> %two, <4 x half> %four) {
  %sum = atomicrmw fadd ptr addrspace(1) %p, <2 x half> %two monotonic
  %most = atomicrmw fmax ptr addrspace(1) %q, <4 x half> %four monotonic
  %old = call spir_func <2 x half> @_Z22__spirv_AtomicExchangePU3AS1Dv2_DhiiS_(ptr addrspace(1) %p, i32 1, i32 0, <2 x half> %sum)
  ret void
}
