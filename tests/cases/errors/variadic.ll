; expect: error variadic `sum`
target triple = "spir64-unknown-unknown"

define void @sum(...) {
  ret void
}
