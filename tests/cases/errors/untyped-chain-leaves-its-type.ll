; about: The second index has no member to select.
; expect: error index
; flags: --spirv-max-version=1.6 --spirv-ext=+SPV_KHR_untyped_pointers --spirv-mem2reg
target triple = "spir64"
declare spir_func ptr @_Z19__spirv_AccessChainPDv4_fi(ptr, i32, i32)
define ccc ptr addrspace(1) @f2(ptr addrspace(3) noalias %p0, i32 %p1, ptr addrspace(2) %p2) nobuiltin {
b0:
  %v3 = call spir_func ptr @_Z19__spirv_AccessChainPDv4_fi(ptr null, i32 0, i32 %p1)
  unreachable
}
