; flags: --spirv-ext=+all
; has: MemoryALTERA "MLBA"
; has: UserSemantic "\{numbank:4\}"
; warns: `numbanks`
; warns: `MLAB`
; warns: ^^^^^^^
; warns: label 8
target triple = "spir64-unknown-unknown"

@memory = private addrspace(1) constant [25 x i8] c"{numbank:4}{memory:MLBA}\00", section "llvm.metadata"
@latency = private addrspace(1) constant [21 x i8] c"{6172:7}{6173:8,1,2}\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p) {
  %v = alloca i32
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @memory, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @latency, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 0, ptr addrspace(1) %q
  ret void
}
