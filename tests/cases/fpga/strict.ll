; flags: --spirv-ext=+all --annotations=strict
; expect: error numbanks strict
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [12 x i8] c"{numbank:4}\00", section "llvm.metadata"

define void @f(ptr %p) {
  call void @llvm.var.annotation(ptr %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
