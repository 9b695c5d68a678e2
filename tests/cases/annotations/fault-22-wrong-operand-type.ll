; flags: --spirv-ext=+all
; expect: error BufferLocation LiteralInteger
target triple = "spir64-unknown-unknown"

@g = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 5921, !"two"}}
