; about: SPIR-V has no atomics on constant memory.
; lacks: OpAtomic
; out: 2b
target triple = "spir64-unknown-unknown"
@word = addrspace(2) constant i32 40
@byte = addrspace(2) constant i8 3
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %word = load atomic i32, ptr addrspace(2) @word acquire, align 4
  %byte = load atomic i8, ptr addrspace(2) @byte unordered, align 1
  %wide = zext i8 %byte to i32
  %sum = add i32 %word, %wide
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
