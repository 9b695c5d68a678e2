; flags: --spirv-ext=+all
; warns: conflicts with the earlier `CacheSize 8`
; has: OpDecorate %a CacheSize\w* 8
; lacks: CacheSize\w* (64|128)
target triple = "spir64-unknown-unknown"
@small = private addrspace(1) constant [10 x i8] c"{5900:64}\00"
@large = private addrspace(1) constant [11 x i8] c"{5900:128}\00"
define void @f(ptr addrspace(1) %base) {
  %p = getelementptr i32, ptr addrspace(1) %base, i64 1, !spirv.Decorations !{!{i32 5900, i32 8}}
  %a = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @small, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %b = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @large, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %value = load i32, ptr addrspace(1) %a
  store i32 %value, ptr addrspace(1) %b
  ret void
}
