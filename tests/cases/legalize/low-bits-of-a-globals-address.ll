; about: The casts are constant, as instructions and as expressions.
; out: 3 1 4
target triple = "spir64-unknown-unknown"
@bytes = addrspace(1) global [64 x i8] zeroinitializer, align 64
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %low = ptrtoint ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @bytes, i64 35) to i5
  %a = zext i5 %low to i32
  %b = zext i1 ptrtoint (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @bytes, i64 1) to i1) to i32
  %c = zext i3 ptrtoint (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @bytes, i64 12) to i3) to i32
  %1 = insertvalue [3 x i32] poison, i32 %a, 0
  %2 = insertvalue [3 x i32] %1, i32 %b, 1
  %3 = insertvalue [3 x i32] %2, i32 %c, 2
  store [3 x i32] %3, ptr addrspace(1) %out
  ret void
}
