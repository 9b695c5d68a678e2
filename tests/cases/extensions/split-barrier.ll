; flags: --spirv-ext=+SPV_INTEL_split_barrier
; needs: SPV_INTEL_split_barrier
; has: OpControlBarrierArrive\w+ %uint_2 %uint_2 %uint_260
; has: OpControlBarrierWait\w+ %uint_2 %uint_2 %uint_514
; ir-has: call .*@_Z31intel_work_group_barrier_arrivej\(i32 1\)
; ir-has: call .*@_Z29intel_work_group_barrier_waitj\(i32 2\)
target triple = "spir64-unknown-unknown"

declare spir_func void @_Z31intel_work_group_barrier_arrivej(i32)
declare spir_func void @_Z29intel_work_group_barrier_waitj(i32)

define spir_kernel void @k() {
  call spir_func void @_Z31intel_work_group_barrier_arrivej(i32 1)
  call spir_func void @_Z29intel_work_group_barrier_waitj(i32 2)
  ret void
}
