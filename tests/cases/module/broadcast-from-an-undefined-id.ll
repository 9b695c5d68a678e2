; about: `undef` is a constant to LLVM and not to SPIR-V, which needs version 1.5 for it.
; has: Version: 1.5
; flags: --spirv-max-version=1.6 --spirv-mem2reg
target triple = "spir64"
@g2 = external addrspace(1) global i8 
declare spir_func <2 x half> @_Z32__spirv_GroupNonUniformBroadcastiDv2_Dhi(i32, <2 x half>, i32)
define spir_kernel void @f1(i8 %p0, [4 x double] noundef %p1, <3 x float> noundef %p2) noinline {
b0:
  %v4 = alloca i32, align 256
  %v3 = load <2 x half>, ptr addrspace(1) @g2
  %v5 = load i32, ptr %v4
  %v6 = call spir_func <2 x half> @_Z32__spirv_GroupNonUniformBroadcastiDv2_Dhi(i32 3, <2 x half> %v3, i32 %v5)
  ret void
}

