; about: Whether a call can have a decoration depends on the instruction that it becomes.
; warns: SPIR-V allows NoSignedWrap only on integer arithmetic
; has: OpDecorate %magnitude NoSignedWrap
; lacks: OpDecorate %(rotated|count|called)
target triple = "spir64-unknown-unknown"

declare spir_func i32 @other(i32)

define spir_func i32 @f(i32 %a) {
  %rotated = call i32 @llvm.fshl(i32 %a, i32 %a, i32 3), !spirv.Decorations !0
  %count = call i32 @llvm.ctpop(i32 %rotated), !spirv.Decorations !0
  %called = call spir_func i32 @other(i32 %count), !spirv.Decorations !0
  %magnitude = call i32 @llvm.abs(i32 %called, i1 false), !spirv.Decorations !0
  ret i32 %magnitude
}

!0 = !{!{i32 4469}}
