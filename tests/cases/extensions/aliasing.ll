; flags: --spirv-ext=+SPV_INTEL_memory_access_aliasing
; has: OpAliasDomainDeclINTEL
; has: OpLoad %uint %p Aligned\|AliasScopeINTELMask\|NoAliasINTELMask 4
; has: OpStore %q %v Aligned\|NoAliasINTELMask 4
; ir-has: load i32, .*!alias.scope !\d+, !noalias
; ir-has: store i32 .*!noalias
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v = load i32, ptr addrspace(1) %p, !alias.scope !{!1}, !noalias !{!2}
  store i32 %v, ptr addrspace(1) %q, !noalias !{!1}
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
