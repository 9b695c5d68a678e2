; flags: --spirv-ext=+all
; has: OpDecorate %v NumbanksALTERA 4
; has: OpDecorate %v UserSemantic "\{5921:2\}"
; warns: llvm.var.annotation
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [17 x i8] c"{5921:2}{5827:4}\00", section "llvm.metadata"

define void @f() {
  %v = alloca i32
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
