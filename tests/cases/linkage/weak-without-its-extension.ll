; about: A weak function merges as LinkOnceODR. Weak variables may differ, so a linker must report a second one.
; flags: --spirv-ext=+SPV_KHR_linkonce_odr
; has: "hook" LinkOnceODR
; has: %hook = OpFunction %uint DontInline
; has: "variable" Export
; has: "limit" Export
target triple = "spir64-unknown-unknown"

@variable = weak addrspace(1) global i32 1
@limit = weak addrspace(1) constant i32 1

define weak spir_func i32 @hook(i32 %x) {
  ret i32 %x
}
