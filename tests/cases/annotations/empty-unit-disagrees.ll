; flags: --spirv-ext=+all
; has: OpDecorate %cached CacheSize\w* 64
; lacks: OpDecorate %(p|plain) CacheSize
target triple = "spir64-unknown-unknown"
@cache = private addrspace(1) constant [26 x i8] c"{params:2}{cache-size:64}\00"
@none = private addrspace(1) constant [25 x i8] c"{params:0}{cache-size:0}\00"
define void @f(ptr addrspace(1) %p) {
  %cached = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @cache, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %plain = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @none, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %value = load i32, ptr addrspace(1) %cached
  store i32 %value, ptr addrspace(1) %plain
  ret void
}
