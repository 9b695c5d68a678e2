; expect: error line column ^
target triple = "spir64-unknown-unknown"

define void @f() {
  %x = frobnicate i32 1
}
