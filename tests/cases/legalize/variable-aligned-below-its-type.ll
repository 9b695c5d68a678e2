; about: PoCL initialises a variable with a store that assumes the alignment of its type.
; has: OpDecorate %table Alignment 32
; in: 1
; out: 7 0
target triple = "spir64-unknown-unknown"
@table = addrspace(1) global [2 x <4 x i64>] [<4 x i64> splat (i64 5), <4 x i64> splat (i64 7)], align 16
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index = load i32, ptr addrspace(1) %in
  %row = getelementptr <4 x i64>, ptr addrspace(1) @table, i32 %index
  %value = load i64, ptr addrspace(1) %row
  store i64 %value, ptr addrspace(1) %out
  ret void
}
