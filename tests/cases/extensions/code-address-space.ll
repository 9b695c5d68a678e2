; flags: --spirv-ext=+SPV_INTEL_function_pointers --spirv-emit-function-ptr-addr-space
; reverse-flags: --spirv-emit-function-ptr-addr-space
; has: OpTypePointer CodeSectionINTEL
; ir-has: define spir_func void @callee\(\) addrspace\(9\)
; ir-has: call spir_func addrspace\(9\) void %
target triple = "spir64-unknown-unknown"

define spir_func void @callee() addrspace(9) {
  ret void
}

define spir_func void @f(i1 %c, ptr addrspace(9) %other) {
  %chosen = select i1 %c, ptr addrspace(9) @callee, ptr addrspace(9) %other
  call spir_func addrspace(9) void %chosen()
  ret void
}
