; has: OpAtomicIAdd %ulong %p %uint_2 %uint_8 %ulong_1
; has: OpAtomicLoad %ulong %p %uint_0 %uint_2
; has: OpAtomicCompareExchange %ulong %p %uint_3 %uint_16 %uint_0 %ulong_5 %ulong_4
; has: OpMemoryBarrier %uint_1 %uint_772
; has: OpCapability Int64Atomics
target triple = "spir64-unknown-unknown"

define void @f(ptr addrspace(1) %p) {
  %a = atomicrmw add ptr addrspace(1) %p, i64 1 syncscope("workgroup") acq_rel
  %b = load atomic i64, ptr addrspace(1) %p acquire, align 8
  %c = cmpxchg ptr addrspace(1) %p, i64 4, i64 5 syncscope("subgroup") seq_cst monotonic
  fence syncscope("device") release
  ret void
}
