; about: The extension for `half` implies that for `float`, which must not allow a later function to use it.
; flags: --spirv-ext=+SPV_EXT_shader_atomic_float16_add
; expect: error SPV_EXT_shader_atomic_float_add
target triple = "spir64-unknown-unknown"

define spir_kernel void @first(ptr addrspace(1) %p) {
  atomicrmw fadd ptr addrspace(1) %p, half 1.0 monotonic
  ret void
}

define spir_kernel void @second(ptr addrspace(1) %p) {
  call spir_func float @_Z21__spirv_AtomicFAddEXTPU3AS1fiif(ptr addrspace(1) %p, i32 1, i32 0, float 1.0)
  ret void
}

declare spir_func float @_Z21__spirv_AtomicFAddEXTPU3AS1fiif(ptr addrspace(1), i32, i32, float)
