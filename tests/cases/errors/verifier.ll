; about: Invalid IR with a debug version flag makes LLVM's own upgrade abort.
; expect: error verifier dominate `broken`
target triple = "spir64-unknown-unknown"

define void @broken() {
  %a = add i32 %b, 1
  %b = add i32 1, 1
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
