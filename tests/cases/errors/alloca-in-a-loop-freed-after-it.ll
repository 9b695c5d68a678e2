; about: A `stackrestore` after the loop does not free each round's memory.
; expect: error alloca loop
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %ip0 = getelementptr i32, ptr addrspace(1) %in, i32 0
  %i0 = load i32, ptr addrspace(1) %ip0
  %o0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  %sp = call ptr @llvm.stacksave.p0()
  br label %loop
loop:
  %k = phi i32 [0, %entry], [%k1, %loop]
  %prev = phi ptr [null, %entry], [%v, %loop]
  %v = alloca i32
  store i32 %k, ptr %v
  %k1 = add i32 %k, 1
  %c = icmp ult i32 %k1, %i0
  br i1 %c, label %loop, label %done
done:
  %r = load i32, ptr %prev
  store i32 %r, ptr addrspace(1) %o0
  call void @llvm.stackrestore.p0(ptr %sp)
  ret void
}
