; expect: error outlive `name` 2
target triple = "spir64-unknown-unknown"
@name = private constant [2 x i8] c"a\00"
define ptr @f() {
  ret ptr @name
}
