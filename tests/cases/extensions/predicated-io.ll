; flags: --spirv-ext=+SPV_INTEL_predicated_io
; needs: SPV_INTEL_predicated_io
; has: %v = OpPredicatedLoadINTEL %uint %p %c %uint_7
; has: OpPredicatedStoreINTEL %p %v %c Aligned 4
; ir-has: call spir_func i32 @\w+PredicatedLoadINTEL\w+\(ptr addrspace\(1\) %p, i1 %c, i32 7\)
; ir-has: call spir_func void @\w+PredicatedStoreINTEL\w+\(ptr addrspace\(1\) %p, i32 %v, i1 %c, i32 2, i32 4\)
target triple = "spir64-unknown-unknown"

declare spir_func i32 @_Z27__spirv_PredicatedLoadINTELPU3AS1ibi(ptr addrspace(1), i1, i32)
declare spir_func void @_Z28__spirv_PredicatedStoreINTELPU3AS1iibii(ptr addrspace(1), i32, i1, i32, i32)

define spir_func void @f(ptr addrspace(1) %p, i1 %c) {
  %v = call spir_func i32 @_Z27__spirv_PredicatedLoadINTELPU3AS1ibi(ptr addrspace(1) %p, i1 %c, i32 7)
  call spir_func void @_Z28__spirv_PredicatedStoreINTELPU3AS1iibii(ptr addrspace(1) %p, i32 %v, i1 %c, i32 2, i32 4)
  ret void
}
