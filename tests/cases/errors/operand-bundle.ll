; about: Dropping a bundle changes what a call means.
; expect: error bundle "deopt" `k`
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  call void @f() [ "deopt"(i32 1) ]
  ret void
}

declare void @f()
