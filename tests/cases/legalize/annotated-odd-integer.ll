; has: OpDecorate %\w+ UserSemantic "note"
target triple = "spir64-unknown-unknown"
@note = private addrspace(1) constant [5 x i8] c"note\00"
define i24 @f(i24 %x) {
  %y = call i24 @llvm.annotation(i24 %x, ptr addrspace(1) @note, ptr addrspace(1) null, i32 0)
  ret i24 %y
}
