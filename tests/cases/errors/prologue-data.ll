; expect: error prologue `f`
target triple = "spir64-unknown-unknown"

define void @f() prologue i8 144 {
  ret void
}
