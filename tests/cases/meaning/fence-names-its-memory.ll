; about: A fence orders global and local memory, so its semantics name both.
; has: OpMemoryBarrier %uint_1 %uint_(772|2820)$
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  store i32 1, ptr addrspace(1) %out, align 4
  fence syncscope("device") release
  store atomic i32 1, ptr addrspace(1) %in syncscope("device") monotonic, align 4
  ret void
}
