; about: What is not classified is refused.
; expect: error bundle "mine" know
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  call void @f() [ "mine"() ]
  ret void
}

declare void @f()
