; about: The specification allows one control for each level. spirv-val allows one in all, so this is not validated.
; flags: --spirv-ext=+SPV_INTEL_cache_controls
; expect: unvalidated
; has: OpDecorate %p CacheControlLoadINTEL 0 CachedINTEL
; has: OpDecorate %p CacheControlLoadINTEL 1 UncachedINTEL
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [25 x i8] c"{6442:\220,1\22}{6442:\221,0\22}\00", section "llvm.metadata"

define i32 @f(ptr addrspace(1) %p) {
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %x = load i32, ptr addrspace(1) %q
  ret i32 %x
}
