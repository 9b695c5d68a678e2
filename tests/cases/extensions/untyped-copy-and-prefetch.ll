; flags: --spirv-ext=+SPV_KHR_untyped_pointers
; has: OpBitcast %_ptr_Workgroup_v4float %to
; has: OpUntypedPrefetchKHR %from %ulong_48
; has: OpGroupWaitEvents
; ir-has: async_work_group_strided_copyPU3AS3
; ir-has: @_Z8prefetchPU3AS1
target triple = "spir64-unknown-unknown"

declare spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3Dv4_fPU3AS1KS_m9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, target("spirv.Event"))
declare spir_func void @_Z17wait_group_eventsiPU3AS49ocl_event(i32, ptr addrspace(4))
declare spir_func void @_Z8prefetchPU3AS1KDv4_fm(ptr addrspace(1), i64)

define spir_kernel void @k(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %n) {
  %slot = alloca target("spirv.Event")
  call spir_func void @_Z8prefetchPU3AS1KDv4_fm(ptr addrspace(1) %from, i64 3)
  %event = call spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3Dv4_fPU3AS1KS_m9ocl_event(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %n, target("spirv.Event") zeroinitializer)
  store target("spirv.Event") %event, ptr %slot
  %list = addrspacecast ptr %slot to ptr addrspace(4)
  call spir_func void @_Z17wait_group_eventsiPU3AS49ocl_event(i32 1, ptr addrspace(4) %list)
  ret void
}
