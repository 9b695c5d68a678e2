; has: OpAtomicCompareExchange %uint %p %uint_0 %uint_16 %uint_16
target triple = "spir64-unknown-unknown"
define void @f(ptr addrspace(1) %p) {
  %pair = cmpxchg ptr addrspace(1) %p, i32 1, i32 2 monotonic seq_cst
  ret void
}
