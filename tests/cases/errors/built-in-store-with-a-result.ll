; expect: error vstore4 wrong types
target triple = "spir64-unknown-unknown"

declare spir_func float @_Z7vstore4Dv4_fmPU3AS1f(<4 x float>, i64, ptr addrspace(1))

define spir_func void @run(<4 x float> %p0, i64 %p1, ptr addrspace(1) %p2) {
  call spir_func float @_Z7vstore4Dv4_fmPU3AS1f(<4 x float> %p0, i64 %p1, ptr addrspace(1) %p2)
  ret void
}
