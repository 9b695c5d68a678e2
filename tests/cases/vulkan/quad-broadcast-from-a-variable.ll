; about: A quad broadcast takes an index that is no constant only from version 1.5.
; has: Version: 1.5
; flags: --spirv-max-version=1.5
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"
declare spir_func <2 x half> @_Z36__spirv_GroupNonUniformQuadBroadcastiDv2_Dhi(i32, <2 x half>, i8)
define ccc void @f1() noduplicate "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" !reqd_work_group_size !{i32 8, i32 1, i32 1} {
b0:
  %v2 = alloca <2 x half>, i32 1, align 4
  %v4 = alloca i8, align 1
  %v3 = load <2 x half>, ptr %v2
  %v5 = load i8, ptr %v4
  %v6 = call spir_func <2 x half> @_Z36__spirv_GroupNonUniformQuadBroadcastiDv2_Dhi(i32 3, <2 x half> %v3, i8 %v5)
  ret void
}
