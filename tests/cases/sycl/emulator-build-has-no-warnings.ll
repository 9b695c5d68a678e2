; about: DPC++ forbids what the emulator lacks with `-all`. The hints that need it go without a warning.
; flags: --spirv-ext=-all,+SPV_INTEL_subgroups --annotations=strict
; has: UserSemantic "\{numbanks:2\}"
; lacks: OpExtension
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [13 x i8] c"{numbanks:2}\00", section "llvm.metadata"

define spir_kernel void @k(ptr addrspace(1) %p) !kernel_arg_runtime_aligned !{i1 true} !stall_enable !{i32 1} {
  %memory = alloca [4 x i32]
  call void @llvm.var.annotation.p0.p1(ptr %memory, ptr addrspace(1) @text, ptr addrspace(1) null, i32 1, ptr addrspace(1) null)
  store i32 0, ptr %memory
  ret void
}
