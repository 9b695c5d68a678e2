; about: The annotation's string is not emitted, whatever its address space, and the value keeps its name.
; has: OpDecorate %v UserSemantic "hello"
; lacks: OpTypeArray|%annotated
target triple = "spir64-unknown-unknown"

@text = private constant [6 x i8] c"hello\00"

define void @f() {
  %v = alloca i32
  %annotated = call ptr @llvm.ptr.annotation(ptr %v, ptr @text, ptr null, i32 0, ptr null)
  store i32 0, ptr %annotated
  ret void
}
