; about: One holder is overwritten before the round ends, and the other is only read just after it is written.
; in: 3
; out: 0 0 3
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %holder = alloca ptr
  %rounds = load i32, ptr addrspace(1) %in
  %result = getelementptr i32, ptr addrspace(1) %out, i64 2
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %round, 1
  %variable = alloca i32
  store ptr %variable, ptr addrspace(1) %out
  %first = load ptr, ptr addrspace(1) %out
  store i64 0, ptr addrspace(1) %out
  store i32 %next, ptr %first
  store ptr %first, ptr %holder
  %second = load ptr, ptr %holder
  %value = load i32, ptr %second
  store i32 %value, ptr addrspace(1) %result
  %again = icmp ult i32 %next, %rounds
  br i1 %again, label %loop, label %done
done:
  ret void
}
