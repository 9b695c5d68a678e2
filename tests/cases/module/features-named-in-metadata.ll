; flags: --spirv-ext=+SPV_KHR_expect_assume,+SPV_KHR_abort
; warns: `SPV_INTEL_subgroups` in !spirv.Extension is left out
; has: OpExtension "SPV_KHR_expect_assume"
; has: OpCapability Float64
; has: OpCapability AbortKHR
; lacks: SPV_INTEL_subgroups
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  ret void
}

!spirv.Extension = !{!0, !1}
!spirv.Capability = !{!2, !3}
!0 = !{!"SPV_KHR_expect_assume"}
!1 = !{!"SPV_INTEL_subgroups"}
!2 = !{i32 10}
!3 = !{i32 5120}
