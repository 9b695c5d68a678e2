; about: The host writes this variable before a launch. With no extension to say so, it must not be a constant, or a driver folds its initial value.
; lacks: OpDecorate %gain Constant
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

@gain = addrspace(1) externally_initialized constant float 0.0, align 4

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %x = load float, ptr addrspace(1) @gain, align 4
  store float %x, ptr addrspace(1) %out, align 4
  ret void
}
