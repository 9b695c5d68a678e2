; expect: error 9999 `g`
target triple = "spir64-unknown-unknown"

@g = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 9999}}
