; flags: --spirv-ext=+all
; has: OpDecorate %v NumbanksALTERA 4
; has: OpDecorate %v UserSemantic "\{numbanks:8\}"
; has: OpDecorate %v MemoryALTERA "MLAB"
; has: OpDecorate %p CacheSizeALTERA 64
; lacks: MemoryALTERA "DEFAULT"
; warns: {numbanks:8}
target triple = "spir64-unknown-unknown"

@memory = private addrspace(1) constant [54 x i8] c"{numbanks:4}{numbanks:8}{memory:DEFAULT}{memory:MLAB}\00", section "llvm.metadata"
@access = private addrspace(1) constant [26 x i8] c"{cache-size:64}{params:2}\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p) {
  %v = alloca i32
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @memory, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @access, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
