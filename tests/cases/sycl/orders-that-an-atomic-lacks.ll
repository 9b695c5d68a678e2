; SYCL passes one order for both outcomes of a compare-exchange. A load keeps only the acquiring half of an order, a
; store only the releasing half, and the order on success is at least that on failure.
; has: OpAtomicCompareExchange %uint %out %uint_1 %uint_904 %uint_898 %uint_5 %uint_0
; has: OpAtomicCompareExchange %uint %out %uint_1 %uint_900 %uint_896 %uint_6 %uint_5
; has: OpAtomicCompareExchange %uint %out %uint_1 %uint_912 %uint_912 %uint_7 %uint_6
; has: OpAtomicLoad %uint %out %uint_1 %uint_898
; has: OpAtomicStore %out %uint_1 %uint_900 %uint_0
; in: 0
; out: 9
target triple = "spir64"

declare spir_func i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1), i32, i32, i32, i32, i32)
declare spir_func i32 @_Z18__spirv_AtomicLoadPU3AS1iii(ptr addrspace(1), i32, i32)
declare spir_func void @_Z19__spirv_AtomicStorePU3AS1iiii(ptr addrspace(1), i32, i32, i32)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @_Z19__spirv_AtomicStorePU3AS1iiii(ptr addrspace(1) %out, i32 1, i32 904, i32 0)
  call spir_func i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1) %out, i32 1, i32 904, i32 904, i32 5, i32 0)
  call spir_func i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1) %out, i32 1, i32 900, i32 900, i32 6, i32 5)
  call spir_func i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1) %out, i32 1, i32 896, i32 912, i32 7, i32 6)
  %seven = call spir_func i32 @_Z18__spirv_AtomicLoadPU3AS1iii(ptr addrspace(1) %out, i32 1, i32 904)
  %nine = add i32 %seven, 2
  store i32 %nine, ptr addrspace(1) %out
  ret void
}
