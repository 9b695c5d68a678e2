; about: clang names a program-scope block's function after its variable, and calls it directly.
; lacks: FunctionPointer
; in: 00000005
; out: 00000006
target triple = "spir64-unknown-unknown"

@__block_literal_global = internal addrspace(1) constant { i32, i32, ptr addrspace(4) } { i32 16, i32 8, ptr addrspace(4) addrspacecast (ptr @next_block_invoke to ptr addrspace(4)) }

define internal spir_func i32 @next_block_invoke(ptr addrspace(4) %literal, i32 %x) {
  %next = add i32 %x, 1
  ret i32 %next
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %y = call spir_func i32 @next_block_invoke(ptr addrspace(4) addrspacecast (ptr addrspace(1) @__block_literal_global to ptr addrspace(4)), i32 %x)
  store i32 %y, ptr addrspace(1) %out
  ret void
}
