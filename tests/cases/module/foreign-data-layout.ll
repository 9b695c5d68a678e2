; warns: %pair
target triple = "spir64-unknown-unknown"

target datalayout = "e-i64:32"

%pair = type { i32, i64 }

@g = addrspace(1) global %pair zeroinitializer
