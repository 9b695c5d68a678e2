; warns: --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch
; lacks: Prefetch
; lacks: Import
target triple = "spir64-unknown-unknown"

declare spir_func void @_Z34intel_sub_group_block_prefetch_ui4PU3AS1Kj(ptr addrspace(1))

define spir_func void @f(ptr addrspace(1) %data) {
  call spir_func void @_Z34intel_sub_group_block_prefetch_ui4PU3AS1Kj(ptr addrspace(1) %data)
  ret void
}
