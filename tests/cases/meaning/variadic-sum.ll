; about: A variadic function of the module is called with integers.
; in: 00000001
; out: 00000141
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @total(i32 %count, ...) {
entry:
  %list = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %term = va_arg ptr %list, i32
  %more = add i32 %sum, %term
  %fewer = sub i32 %left, 1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %more
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %x = load i32, ptr addrspace(1) %in, align 4
  %r = call spir_func i32 (i32, ...) @total(i32 3, i32 %x, i32 20, i32 300)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}
