; flags: --spirv-mem2reg
; has: OpPhi %uint
; has: %escapes = OpVariable
; lacks: %plain = OpVariable
target triple = "spir64-unknown-unknown"

declare spir_func void @g(ptr)

define spir_func i32 @f(i1 %c) {
entry:
  %plain = alloca i32
  %escapes = alloca i32
  call spir_func void @g(ptr %escapes)
  store i32 1, ptr %plain
  br i1 %c, label %then, label %end
then:
  store i32 2, ptr %plain
  br label %end
end:
  %v = load i32, ptr %plain
  ret i32 %v
}
