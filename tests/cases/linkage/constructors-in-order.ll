; about: A driver runs only kernels, and in any order, so one kernel calls the constructors by their priorities.
; has: OpExecutionMode %early_Initializer Initializer
; has: OpExecutionMode %late_Finalizer Finalizer
; lacks: OpExecutionMode %(early|late) (Init|Final)
; ir-has: @early.Initializer\(.*\n(.*:\n)?.*call.*@early.*\n.*call.*@late
; ir-has: @late.Finalizer\(.*\n(.*:\n)?.*call.*@late.*\n.*call.*@early
target triple = "spir64-unknown-unknown"

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @late, ptr null },
  { i32, ptr, ptr } { i32 101, ptr @early, ptr null }
]
@llvm.global_dtors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 101, ptr @early, ptr null },
  { i32, ptr, ptr } { i32 200, ptr @late, ptr null }
]

define spir_kernel void @late() {
  ret void
}

define internal spir_func void @early() {
  ret void
}
