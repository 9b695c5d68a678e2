; about: A failed check reports itself and traps. The work-item must stop there: the driver may not assume that the check passes.
; in: 00000009
; out: 00000001 cdcdcdcd
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %k = load i32, ptr addrspace(1) %in, align 4
  store i32 0, ptr addrspace(1) %out, align 4
  %bad = icmp ugt i32 %k, 3
  br i1 %bad, label %fail, label %fine
fail:
  store i32 1, ptr addrspace(1) %out, align 4
  call void @llvm.trap()
  unreachable
fine:
  %p = getelementptr inbounds i32, ptr addrspace(1) %out, i64 1
  store i32 %k, ptr addrspace(1) %p, align 4
  ret void
}
