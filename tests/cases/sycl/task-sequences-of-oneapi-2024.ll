; about: oneAPI 2024 has a draft of the extension, whose instructions take addresses where the specification has literals.
; flags: --spirv-ext=+SPV_INTEL_task_sequence,+SPV_INTEL_function_pointers
; needs: SPV_INTEL_task_sequence
; expect: unvalidated
; has: OpUnknown\(6163, 6\) %i64 %id %sequence %task %i32_0
; has: OpUnknown\(6165, 7\) %i32 %result %sequence %task %id %i32_1
; ir-has: call spir_func i32 @\w+TaskSequenceGetINTEL\w+\(ptr addrspace\(4\) %sequence, ptr @task, i64 %id, i32 1\)
target triple = "spir64-unknown-unknown"

declare spir_func i64 @__spirv_TaskSequenceCreateINTEL(ptr addrspace(4), ptr, i32)
declare spir_func void @__spirv_TaskSequenceAsyncINTEL(ptr addrspace(4), ptr, i64, i32, i32)
declare spir_func i32 @__spirv_TaskSequenceGetINTEL(ptr addrspace(4), ptr, i64, i32)
declare spir_func void @__spirv_TaskSequenceReleaseINTEL(ptr addrspace(4))

define spir_func i32 @task(i32 %x) {
  ret i32 %x
}

define spir_func i32 @run(ptr addrspace(4) %sequence) {
  %id = call spir_func i64 @__spirv_TaskSequenceCreateINTEL(ptr addrspace(4) %sequence, ptr @task, i32 0)
  call spir_func void @__spirv_TaskSequenceAsyncINTEL(ptr addrspace(4) %sequence, ptr @task, i64 %id, i32 1, i32 7)
  %result = call spir_func i32 @__spirv_TaskSequenceGetINTEL(ptr addrspace(4) %sequence, ptr @task, i64 %id, i32 1)
  call spir_func void @__spirv_TaskSequenceReleaseINTEL(ptr addrspace(4) %sequence)
  ret i32 %result
}
