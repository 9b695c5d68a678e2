; flags: --spirv-max-version=1.3
; has: Version: 1\.0
; lacks: Wrap
target triple = "spir64-unknown-unknown"

define i32 @f(i32 %a) {
  %sum = add nsw nuw i32 %a, 1
  ret i32 %sum
}
