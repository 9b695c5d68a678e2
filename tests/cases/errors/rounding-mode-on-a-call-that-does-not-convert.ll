; expect: error FPRoundingMode conversion
target triple = "spir64-unknown-unknown"

define spir_func i32 @f(i32 %a) {
  %rotated = call i32 @llvm.fshl(i32 %a, i32 %a, i32 3), !spirv.Decorations !{!{i32 39, i32 1}}
  ret i32 %rotated
}
