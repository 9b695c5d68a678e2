; about: A parameter takes the access's type. A byte address must be cast, and the cast is decorated too.
; flags: --spirv-ext=+SPV_INTEL_cache_controls
; has: OpDecorate %p CacheControlLoadINTEL
; has: %x = OpLoad %uint %p\b
; has: OpDecorate %byte_0 CacheControlLoadINTEL
; has: %y = OpLoad %uint %byte_0\b
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [13 x i8] c"{6442:\220,1\22}\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p, ptr addrspace(1) %bytes) {
  %a = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %x = load i32, ptr addrspace(1) %a
  %byte = getelementptr i8, ptr addrspace(1) %bytes, i64 8
  %b = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %byte, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %y = load i32, ptr addrspace(1) %b
  ret void
}
