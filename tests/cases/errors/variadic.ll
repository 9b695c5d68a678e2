; about: Nothing says how another module's variadic function takes its arguments.
; expect: error variadic `sum`
target triple = "spir64-unknown-unknown"

declare void @sum(...)

define void @caller() {
  call void (...) @sum(i32 1)
  ret void
}
