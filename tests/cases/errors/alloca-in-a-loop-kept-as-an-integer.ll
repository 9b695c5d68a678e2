; about: The address of the last round's memory is kept in an integer.
; expect: error alloca loop
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %ip0 = getelementptr i32, ptr addrspace(1) %in, i32 0
  %i0 = load i32, ptr addrspace(1) %ip0
  %o0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  br label %loop
loop:
  %k = phi i32 [0, %entry], [%k1, %loop]
  %prev = phi i64 [0, %entry], [%addr, %loop]
  %v = alloca i32
  store i32 %k, ptr %v
  %addr = ptrtoint ptr %v to i64
  %k1 = add i32 %k, 1
  %c = icmp ult i32 %k1, %i0
  br i1 %c, label %loop, label %done
done:
  %p = inttoptr i64 %prev to ptr
  %r = load i32, ptr %p
  store i32 %r, ptr addrspace(1) %o0
  ret void
}
