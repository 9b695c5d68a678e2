; about: A driver's reader refuses constant memory that has neither an initialiser nor an import.
; has: %padding = OpVariable \S+ UniformConstant %
; out: 00000001
target triple = "spir64-unknown-unknown"

@padding = internal addrspace(2) constant { i8, i32 } undef

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %any = load volatile i8, ptr addrspace(2) @padding
  store i32 1, ptr addrspace(1) %out
  ret void
}
