; has: OpDecorate %v UserSemantic "tag: -3, 1, 2.5, rows"
; has: OpDecorate %g UserSemantic "tag: -3, 1, 2.5, rows"
; lacks: OpTypeArray
target triple = "spir64-unknown-unknown"

@g = addrspace(1) global i32 0
@text = private addrspace(1) constant [4 x i8] c"tag\00", section "llvm.metadata"
@rows = private addrspace(2) constant [5 x i8] c"rows\00"
@arguments = private addrspace(1) constant { i32, i1, double, ptr addrspace(2) } { i32 -3, i1 true, double 2.5, ptr addrspace(2) @rows }, section "llvm.metadata"
@llvm.global.annotations = appending addrspace(1) global [1 x { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) }]
  [{ ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) } { ptr addrspace(1) @g, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) @arguments }], section "llvm.metadata"

define void @f() {
  %v = alloca i32
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) @arguments)
  ret void
}
