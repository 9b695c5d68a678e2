; flags: --spirv-ext=+SPV_KHR_linkonce_odr
; has: LinkageAttributes "shown" Export
; has: LinkageAttributes "borrowed" Import
; has: LinkageAttributes "inlined" LinkOnceODR
; has: LinkageAttributes "größe" Export
; lacks: LinkageAttributes "hidden"
target triple = "spir64-unknown-unknown"

@shown = addrspace(1) global i32 1
@hidden = internal addrspace(1) global i32 2
@borrowed = external addrspace(1) global i32
@"größe" = addrspace(2) constant i32 3

define linkonce_odr void @inlined() {
  ret void
}
