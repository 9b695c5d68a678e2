; flags: --spirv-ext=+all
; has: OpDecorate %v NumbanksALTERA 2
; has: OpDecorate %v UserSemantic "\{numbanks:4\}"
; warns: conflicts
target triple = "spir64-unknown-unknown"

@variable = private addrspace(1) constant [13 x i8] c"{numbanks:2}\00", section "llvm.metadata"
@field = private addrspace(1) constant [13 x i8] c"{numbanks:4}\00", section "llvm.metadata"

define void @f() {
  %v = alloca { [8 x i32], i32 }
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @variable, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %first = call ptr @llvm.ptr.annotation(ptr %v, ptr addrspace(1) @field, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 0, ptr %first
  ret void
}
