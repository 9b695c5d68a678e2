; expect: error 4096 bits
target triple = "spir64-unknown-unknown"
define i100000 @f(i100000 %a) {
  %square = mul i100000 %a, %a
  ret i100000 %square
}
