; about: Every entry point gets the mode, also one with no poison. `undef` stays what it is, and so does the flag `nsw`.
; flags: --spirv-ext=+SPV_KHR_poison_freeze
; has: OpExecutionMode %\w+ ArithmeticPoisonKHR\n.*OpExecutionMode %\w+ ArithmeticPoisonKHR
; has: %frozen = OpFreezeKHR %uint %sum
; has: OpDecorate %sum NoSignedWrap
; has: = OpPoisonKHR %uint
; has: = OpUndef %uint
; ir-has: %frozen = freeze i32 %sum
; ir-has: <i32 poison, i32 undef>
; ir-lacks: spirv.ExecutionMode
target triple = "spir64-unknown-unknown"

define spir_kernel void @freezes(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %x) {
  %sum = add nsw i32 %x, 1
  %frozen = freeze i32 %sum
  store i32 %frozen, ptr addrspace(1) %p
  store <2 x i32> <i32 poison, i32 undef>, ptr addrspace(1) %q
  ret void
}

define spir_kernel void @plain() {
  ret void
}
