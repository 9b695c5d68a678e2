; has: Version: 1\.4
; has: OpDecorate %sum NoSignedWrap
; has: OpDecorate %product NoUnsignedWrap
target triple = "spir64-unknown-unknown"

define i32 @f(i32 %a) {
  %sum = add nsw i32 %a, 1
  %product = mul nuw i32 %sum, 3
  ret i32 %product
}
