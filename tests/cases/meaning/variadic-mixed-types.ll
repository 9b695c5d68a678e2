; about: Variable arguments keep their alignments, and a copied or passed list goes on from where it stood.
; in: 00000001
; out: 00000143 00000141
target triple = "spir64-unknown-unknown"

define internal spir_func i32 @rest(ptr %list) noinline {
  %wide = va_arg ptr %list, i64
  %real = va_arg ptr %list, double
  %a = trunc i64 %wide to i32
  %b = fptosi double %real to i32
  %sum = add i32 %a, %b
  ret i32 %sum
}

define internal spir_func void @sums(ptr addrspace(1) %out, ...) noinline {
  %list = alloca ptr, align 8
  %copy = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr %list)
  %first = va_arg ptr %list, i32
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %once = call spir_func i32 @rest(ptr %list)
  %again = call spir_func i32 @rest(ptr %copy)
  %last = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  %part = add i32 %first, %once
  %all = add i32 %part, %last
  store i32 %all, ptr addrspace(1) %out, align 4
  %other = add i32 %first, %again
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %other, ptr addrspace(1) %second, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in, align 4
  call spir_func void (ptr addrspace(1), ...) @sums(ptr addrspace(1) %out, i32 %x, i64 20, double 300.0, i32 2)
  ret void
}
