; about: The variable becomes words, and its initialiser is refused as any other is.
; expect: error PushConstant initialiser
; flags: --spirv-max-version=1.6
; device: vulkan
target triple = "spirv-unknown-vulkan1.1-compute"
%struct.s3 = type { float, <2 x i32> }
@g4 = addrspace(13) global { %struct.s3, i32 } { %struct.s3 zeroinitializer, i32 2 }, align 16
define spir_func void @f2() "hlsl.shader"="compute" "hlsl.numthreads"="8,8,1" !work_group_size_hint !{i32 4, i32 2, i32 1} !intel_reqd_sub_group_size !{i32 16} {
b0:
  %v15 = alloca i16
  %v30 = load i1, ptr %v15
  br i1 %v30, label %b3, label %b5
b3:
  unreachable
b5:
  %v23 = getelementptr i8, ptr addrspace(13) @g4, i64 7
  %v25 = load i1, ptr addrspace(13) %v23
  unreachable
}
