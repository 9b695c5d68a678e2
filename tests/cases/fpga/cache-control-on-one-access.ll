; flags: --spirv-ext=+SPV_INTEL_cache_controls
; has: OpDecorate %p_0 CacheControlLoadINTEL 1 StreamingINTEL
; has: %streamed = OpLoad %uint %p_0\b
; has: %plain = OpLoad %uint %p\b
; lacks: OpDecorate %p Cache
target triple = "spir64-unknown-unknown"

define void @f(ptr addrspace(1) %p) {
  %streamed = load i32, ptr addrspace(1) %p, !spirv.DecorationCacheControlINTEL !{!{i32 6442, i32 1, i32 2, i32 0}}
  %plain = load i32, ptr addrspace(1) %p
  ret void
}
