; about: A frozen value from a variable that was never written is one number, also as a callee's argument.
; in: 00000000
; out: 00000000 00000000
target triple = "spir64-unknown-unknown"

define internal spir_func i32 @difference(i32 %x) {
  %fixed = freeze i32 %x
  %zero = xor i32 %fixed, %fixed
  ret i32 %zero
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %cell = alloca i32, align 4
  %unknown = load i32, ptr %cell, align 4
  %fixed = freeze i32 %unknown
  %zero = sub i32 %fixed, %fixed
  store i32 %zero, ptr addrspace(1) %out, align 4
  %other = call spir_func i32 @difference(i32 poison)
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %other, ptr addrspace(1) %second, align 4
  ret void
}
