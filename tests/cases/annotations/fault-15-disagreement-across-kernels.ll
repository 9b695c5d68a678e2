; about: Each kernel's chain gets one id of its own, and the global stays bare.
; flags: --spirv-ext=+all
; has: OpDecorate %a CacheSizeALTERA 64
; has: OpDecorate %b CacheSizeALTERA 128
; has: OpDecorate %b BufferLocationALTERA 3
; has: OpStore %b
; lacks: OpDecorate %g (?:CacheSize|BufferLocation)
target triple = "spir64-unknown-unknown"

@g = addrspace(1) global i32 0
@small = private addrspace(1) constant [26 x i8] c"{params:2}{cache-size:64}\00", section "llvm.metadata"
@large = private addrspace(1) constant [27 x i8] c"{params:2}{cache-size:128}\00", section "llvm.metadata"
@buffer = private addrspace(1) constant [9 x i8] c"{5921:3}\00", section "llvm.metadata"

define spir_kernel void @first() {
  %a = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) @g, ptr addrspace(1) @small, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 0, ptr addrspace(1) %a
  ret void
}

define spir_kernel void @second() {
  %b = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) @g, ptr addrspace(1) @large, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %c = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %b, ptr addrspace(1) @buffer, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr addrspace(1) %c
  ret void
}
