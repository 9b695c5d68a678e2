; about: A weak definition merges as LinkOnceODR, unless a consumer could use its body or its value before it links.
; flags: --spirv-ext=+SPV_KHR_linkonce_odr
; has: "hook" LinkOnceODR
; has: %hook = OpFunction %uint DontInline
; has: "variable" LinkOnceODR
; has: "limit" Export
target triple = "spir64-unknown-unknown"

@variable = weak addrspace(1) global i32 1
@limit = weak addrspace(1) constant i32 1

define weak spir_func i32 @hook(i32 %x) {
  ret i32 %x
}
