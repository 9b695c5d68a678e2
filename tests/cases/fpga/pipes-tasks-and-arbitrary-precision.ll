; about: spirv-val wrongly wants OpConstantPipeStorage inside a block.
; expect: unvalidated
; flags: --spirv-ext=+all
; has: OpDecorate %storage IOPipeStorageALTERA 7
; has: OpReadPipeBlockingALTERA %pipe %data %uint_4 %uint_4
; has: OpTaskSequenceCreateALTERA %\w+ %task 4294967295 0 1 2
; has: OpFixedSqrtALTERA %u5 %fixed 1 2 3 0 0
; has: OpDecorate %counter HostAccessINTEL ReadINTEL "counter"
target triple = "spir64-unknown-unknown"

%spirv.ConstantPipeStorage = type { i32, i32, i32 }

@storage = addrspace(1) global %spirv.ConstantPipeStorage { i32 4, i32 4, i32 1 }, !io_pipe_id !{i32 7}
@counter = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 6188, i32 1, !"counter"}}

define void @task() {
  ret void
}

define void @f(ptr addrspace(4) %data, i13 %fixed) {
  %pipe = call target("spirv.Pipe", 0) @__spirv_CreatePipeFromPipeStorage_read(ptr addrspace(1) @storage)
  call void @__spirv_ReadPipeBlockingINTEL(target("spirv.Pipe", 0) %pipe, ptr addrspace(4) %data, i32 4, i32 4)
  %sequence = call target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr @task, i32 -1, i32 0, i32 1, i32 2)
  %root = call i5 @__spirv_FixedSqrtINTEL(i13 %fixed, i1 true, i32 2, i32 3, i32 0, i32 0)
  ret void
}

declare target("spirv.Pipe", 0) @__spirv_CreatePipeFromPipeStorage_read(ptr addrspace(1))
declare void @__spirv_ReadPipeBlockingINTEL(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)
declare target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i32)
declare i5 @__spirv_FixedSqrtINTEL(i13, i1, i32, i32, i32, i32)
