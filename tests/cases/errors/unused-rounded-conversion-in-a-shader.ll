; about: Vulkan allows a rounding mode only on a conversion that is stored to a buffer.
; expect: error rounding
; flags: --spirv-max-version=1.6
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"
declare spir_func half @_Z26__spirv_FConvert_Rhalf_rtzf(float)
define ccc void @f1() norecurse "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" !reqd_work_group_size !{i32 8, i32 1, i32 1} {
b0:
  %v2 = alloca i256, align 1
  %v3 = load i256, ptr %v2
  %v4 = uitofp nneg i256 %v3 to float
  %v5 = alloca i32, align 4
  %v6 = load i32, ptr %v5
  switch i32 %v6, label %b2 [ i32 0, label %b5 i32 -1, label %b4 ]
b2:
  unreachable
b4:
  unreachable
b5:
  %v18 = call spir_func half @_Z26__spirv_FConvert_Rhalf_rtzf(float %v4)
  unreachable
}
