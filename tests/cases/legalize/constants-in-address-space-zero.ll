; about: One is read, one passed to a function, one cast, and all three are found through a table.
; in: 00000001
; out: 0000000b 00000015 0000001e 00000015
target triple = "spir64-unknown-unknown"
@a = private constant [2 x i32] [i32 10, i32 11]
@b = private constant [2 x i32] [i32 20, i32 21]
@c = private constant [2 x i32] [i32 30, i32 31]
@table = private addrspace(2) constant [3 x ptr] [ptr @a, ptr getelementptr (i8, ptr @b, i64 4), ptr @c]
define internal i32 @second(ptr %p) noinline {
  %at = getelementptr i32, ptr %p, i64 1
  %value = load i32, ptr %at
  ret i32 %value
}
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %index = load i32, ptr addrspace(1) %index.at, align 4
  %at = getelementptr i32, ptr @a, i32 %index
  %read = load i32, ptr %at
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %read, ptr addrspace(1) %out.0, align 4
  %passed = call i32 @second(ptr @b)
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %passed, ptr addrspace(1) %out.1, align 4
  %cast = load i32, ptr addrspace(4) addrspacecast (ptr @c to ptr addrspace(4))
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %cast, ptr addrspace(1) %out.2, align 4
  %entry = getelementptr ptr, ptr addrspace(2) @table, i32 %index
  %pointer = load ptr, ptr addrspace(2) %entry
  %found = load i32, ptr %pointer
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %found, ptr addrspace(1) %out.3, align 4
  ret void
}
