; about: clang spells the work-item queries of a kernel as llvm.spv intrinsics.
; in: 00000000
; out: 00000000 00000000 00000001 00000001
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %id = call i64 @llvm.spv.thread.id.in.group.i64(i32 0)
  %group = call i64 @llvm.spv.group.id.i64(i32 0)
  %size = call i64 @llvm.spv.workgroup.size.i64(i32 0)
  %groups = call i64 @llvm.spv.num.workgroups.i64(i32 1)
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %a = trunc i64 %id to i32
  %b = trunc i64 %group to i32
  %c = trunc i64 %size to i32
  %d = trunc i64 %groups to i32
  store i32 %a, ptr addrspace(1) %out, align 4
  %o1 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %o1, align 4
  %o2 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %o2, align 4
  %o3 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 3
  store i32 %d, ptr addrspace(1) %o3, align 4
  ret void
}
