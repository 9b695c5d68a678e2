; expect: error `returns_twice` setjmp
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  call void @f()
  ret void
}

declare void @f() returns_twice
