; expect: error Input initialiser
target triple = "spir64-unknown-unknown"

@input = addrspace(7) global i32 1
