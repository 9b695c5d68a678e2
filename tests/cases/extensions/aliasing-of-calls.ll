; flags: --spirv-ext=+SPV_INTEL_memory_access_aliasing
; has: OpDecorateId %\w+ AliasScopeINTEL
; ir-has: call spir_func void @g\(\).*!alias.scope
target triple = "spir64-unknown-unknown"

declare spir_func void @g()

define spir_func void @f() {
  call spir_func void @g(), !alias.scope !{!1}
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
