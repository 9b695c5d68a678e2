; flags: --spirv-ext=+all
; has: OpDecorate %p CacheSizeALTERA 64
; lacks: AccessChain
; lacks: (?s)CacheSize.*CacheSize
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [26 x i8] c"{params:2}{cache-size:64}\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p) {
  %a = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 0, ptr addrspace(1) %a
  %b = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr addrspace(1) %b
  ret void
}
