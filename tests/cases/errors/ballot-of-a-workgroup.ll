; about: A non-uniform instruction works on a subgroup.
; expect: error subgroup
; flags: --spirv-max-version=1.6
target triple = "spirv32"
declare spir_func i1 @_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_ii(i32, <4 x i32>, i32)
define spir_kernel void @f2(<4 x i64> noundef %p0, ptr addrspace(2) align 8 captures(none) %p1) hot !work_group_size_hint !{i32 4, i32 2, i32 1} {
b0:
  %v3 = alloca <4 x i32>, align 16
  %v4 = load <4 x i32>, ptr %v3
  %v5 = load i32, ptr %v3
  %v6 = call spir_func i1 @_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_ii(i32 2, <4 x i32> %v4, i32 %v5)
  ret void
}
