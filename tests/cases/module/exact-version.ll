; flags: --spirv-version=1.3
; has: ^; Version: 1.3
; lacks: NoSignedWrap
target triple = "spir64-unknown-unknown"

define spir_func i32 @next(i32 %x) {
  %next = add nsw i32 %x, 1
  ret i32 %next
}
