; flags: --annotations=strict
; has: OpDecorate %f UserSemantic "hello"
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [6 x i8] c"hello\00", section "llvm.metadata"
@llvm.global.annotations = appending addrspace(1) global [1 x { ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) }]
  [{ ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) } { ptr @f, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null }], section "llvm.metadata"

define void @f() {
  ret void
}
