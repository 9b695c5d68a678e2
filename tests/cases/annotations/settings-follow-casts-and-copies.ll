; flags: --spirv-ext=+all
; has: OpDecorate %generic CacheSize\w* 64
; has: OpDecorate %generic_0 CacheSize\w* 64
; has: OpLoad %uint %generic_0
target triple = "spir64-unknown-unknown"
@cache = private addrspace(1) constant [26 x i8] c"{params:2}{cache-size:64}\00"
define void @f(ptr addrspace(1) %p) {
  %first = load float, ptr addrspace(1) %p
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @cache, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %generic = addrspacecast ptr addrspace(1) %q to ptr addrspace(4)
  %value = load i32, ptr addrspace(4) %generic
  ret void
}
