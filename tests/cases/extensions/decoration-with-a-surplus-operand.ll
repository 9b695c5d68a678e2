; warns: Restrict is left out
; lacks: Restrict
target triple = "spir64-unknown-unknown"

@g = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 19, i32 7}}
