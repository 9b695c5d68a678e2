; expect: error `chosen` ifunc
target triple = "spir64-unknown-unknown"

@chosen = ifunc void (), ptr @choose

define ptr @choose() {
  ret ptr null
}
