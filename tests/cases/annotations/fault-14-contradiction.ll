; about: The two halves come from two annotations of one variable.
; flags: --spirv-ext=+all
; has: OpDecorate %v SinglepumpALTERA
; has: OpDecorate %v DoublepumpALTERA
; warns: contradicts
target triple = "spir64-unknown-unknown"

@single = private addrspace(1) constant [9 x i8] c"{pump:1}\00", section "llvm.metadata"
@double = private addrspace(1) constant [9 x i8] c"{pump:2}\00", section "llvm.metadata"

define void @f() {
  %v = alloca i32
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @single, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @double, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
