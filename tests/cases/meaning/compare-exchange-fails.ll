; about: A comparison that fails still leaves the old value in an `expected` that is global memory.
; in: 00000005
; out: 00000005 00000005 00000000
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %start = load i32, ptr addrspace(1) %in, align 4
  store i32 %start, ptr addrspace(1) %out, align 4
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 6, ptr addrspace(1) %second, align 4
  %object = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  %expected = addrspacecast ptr addrspace(1) %second to ptr addrspace(4)
  %done = call spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS4VU7_AtomiciPU3AS4ii(ptr addrspace(4) %object, ptr addrspace(4) %expected, i32 9)
  %word = zext i1 %done to i32
  %third = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %word, ptr addrspace(1) %third, align 4
  ret void
}

declare spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS4VU7_AtomiciPU3AS4ii(ptr addrspace(4), ptr addrspace(4), i32)
