; about: clang passes a struct to a variadic function `byval`, and reads it with `va_arg ptr`. The callee has its own copy.
; in: 5
; out: 8 5
target triple = "spir64-unknown-unknown"

%pair = type { i32, i32 }

define internal spir_func i32 @sum(i32 %unused, ...) {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %pair = va_arg ptr %list, ptr
  %second = getelementptr %pair, ptr %pair, i32 0, i32 1
  %a = load i32, ptr %pair
  %b = load i32, ptr %second
  store i32 0, ptr %pair
  %sum = add i32 %a, %b
  ret i32 %sum
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pair = alloca %pair
  %x = load i32, ptr addrspace(1) %in
  %whole = insertvalue %pair { i32 0, i32 3 }, i32 %x, 0
  store %pair %whole, ptr %pair
  %sum = call spir_func i32 (i32, ...) @sum(i32 0, ptr byval(%pair) %pair)
  store i32 %sum, ptr addrspace(1) %out
  %kept = load i32, ptr %pair
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %kept, ptr addrspace(1) %next
  ret void
}
