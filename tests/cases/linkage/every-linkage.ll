; flags: --spirv-ext=+SPV_KHR_linkonce_odr,+SPV_AMD_weak_linkage
; has: "weak" WeakAMD
; has: "linkonce" WeakAMD
; has: "common" WeakAMD
; has: "weak_odr" LinkOnceODR
; has: "extern_weak" Import
; ir-has: @weak = weak\b
; ir-has: @weak_odr = linkonce_odr\b
target triple = "spir64-unknown-unknown"

@weak = weak addrspace(1) global i32 1
@linkonce = linkonce addrspace(1) global i32 1
@common = common addrspace(1) global i32 0
@weak_odr = weak_odr addrspace(1) global i32 1
@extern_weak = extern_weak addrspace(1) global i32
