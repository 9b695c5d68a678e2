; about: SPIR-V runs initialisers in any order, so priorities cannot be kept.
; expect: error different priorities
target triple = "spir64-unknown-unknown"

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @late, ptr null },
  { i32, ptr, ptr } { i32 101, ptr @early, ptr null }
]

define spir_kernel void @late() {
  ret void
}

define spir_kernel void @early() {
  ret void
}
