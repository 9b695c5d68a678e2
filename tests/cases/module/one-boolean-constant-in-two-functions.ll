; about: Any default but zero is true, so both functions read one constant, whichever threads have them.
; lacks: (?s)OpSpecConstantTrue.*OpSpecConstantTrue
target triple = "spir64-unknown-unknown"

define spir_func i1 @one() {
  %flag = call spir_func i1 @_Z20__spirv_SpecConstantib(i32 7, i8 1)
  ret i1 %flag
}

define spir_func i1 @other() {
  %flag = call spir_func i1 @_Z20__spirv_SpecConstantib(i32 7, i8 -1)
  ret i1 %flag
}

declare spir_func i1 @_Z20__spirv_SpecConstantib(i32, i8)
