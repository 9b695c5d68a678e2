; about: An id has one linkage name.
; expect: error second name `other`
target triple = "spir64-unknown-unknown"

@variable = addrspace(1) global i32 0
@other = alias i32, ptr addrspace(1) @variable
