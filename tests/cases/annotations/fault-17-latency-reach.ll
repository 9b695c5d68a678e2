; about: Latency control is seen through a second annotation and a cast, and kept as text before an atomic.
; flags: --spirv-ext=+all
; has: OpDecorate %p LatencyControlLabelALTERA 1
; has: OpDecorate %q UserSemantic "\{6172:2\}"
; warns: {6172:2}
target triple = "spir64-unknown-unknown"

@one = private addrspace(1) constant [9 x i8] c"{6172:1}\00", section "llvm.metadata"
@two = private addrspace(1) constant [9 x i8] c"{6172:2}\00", section "llvm.metadata"
@note = private addrspace(1) constant [5 x i8] c"note\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @one, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %b = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %a, ptr addrspace(1) @note, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %c = addrspacecast ptr addrspace(1) %b to ptr addrspace(4)
  store i32 0, ptr addrspace(4) %c
  %d = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %q, ptr addrspace(1) @two, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %old = atomicrmw add ptr addrspace(1) %d, i32 1 monotonic
  ret void
}
