; about: OpenCL C defines a size of 1 and an id of 0 past the last dimension, where SPIR-V's vectors end.
; has: OpULessThan %bool %d %uint_3
; has: OpStore %out %ulong_1
target triple = "spir64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %out, i32 %d) {
  %size = call i64 @_Z15get_global_sizej(i32 3)
  store volatile i64 %size, ptr addrspace(1) %out
  %id = call i64 @_Z13get_global_idj(i32 %d)
  store volatile i64 %id, ptr addrspace(1) %out
  ret void
}

declare i64 @_Z15get_global_sizej(i32)
declare i64 @_Z13get_global_idj(i32)
