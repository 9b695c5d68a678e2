; about: The reader in oneAPI 2024 takes only llvm-spirv's decoration for this, whose number spirv-val lacks.
; flags: --spirv-ext=+SPV_INTEL_runtime_aligned
; expect: unvalidated
; has: OpDecorate %p !5940 !1$
; lacks: FuncParamAttr|OpDecorate %q
; ir-has: !\{i1 true, i1 false\}
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) !kernel_arg_runtime_aligned !{i1 true, i1 false} {
  ret void
}
