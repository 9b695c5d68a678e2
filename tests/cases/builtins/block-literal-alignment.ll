; A literal that captures values is a packed struct, and the driver must copy it to aligned memory all the same.
; expect: unvalidated
; has: OpEnqueueKernel .* %uint_25 %uint_8$
; has: OpGetKernelWorkGroupSize %uint %invoke %\S+ %\d+ %\d+$
; reverse-flags: --spirv-target-env=SPV-IR
; ir-has: __spirv_EnqueueKernelP13__spirv_Queuei9ndrange_tiPU3AS4P19__spirv_DeviceEventS5_U13block_pointerFvvEPU3AS4ciiPlSA_\(
target triple = "spir64-unknown-unknown"

%struct.ndrange_t = type { i32, [3 x i64], [3 x i64], [3 x i64] }

declare spir_func i32 @__enqueue_kernel_basic(target("spirv.Queue"), i32, ptr, ptr addrspace(4), ptr addrspace(4))
declare spir_func i32 @__enqueue_kernel_varargs(target("spirv.Queue"), i32, ptr, ptr addrspace(4), ptr addrspace(4), i32, ptr)
declare spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4), ptr addrspace(4))

define internal spir_func void @invoke(ptr addrspace(4) %literal) {
  ret void
}

define spir_func i32 @f(target("spirv.Queue") %queue, ptr addrspace(4) %unknown) {
  %range = alloca %struct.ndrange_t, align 8
  %sizes = alloca [2 x i64], align 8
  %literal = alloca <{ i32, i32, ptr addrspace(4), ptr addrspace(1), i8 }>, align 8
  %block = addrspacecast ptr %literal to ptr addrspace(4)
  %plain = call spir_func i32 @__enqueue_kernel_basic(target("spirv.Queue") %queue, i32 1, ptr %range, ptr addrspace(4) addrspacecast (ptr @invoke to ptr addrspace(4)), ptr addrspace(4) %block)
  %sized = call spir_func i32 @__enqueue_kernel_varargs(target("spirv.Queue") %queue, i32 1, ptr %range, ptr addrspace(4) addrspacecast (ptr @invoke to ptr addrspace(4)), ptr addrspace(4) %block, i32 2, ptr %sizes)
  %size = call spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4) addrspacecast (ptr @invoke to ptr addrspace(4)), ptr addrspace(4) %unknown)
  ret i32 %size
}
