; about: A multisampled image has no levels.
; expect: error OpImageRead
; flags: --spirv-max-version=1.1
target triple = "spirv64-unknown-unknown"
@g4 = protected addrspace(3) global <1 x float> undef, align 4
declare spir_func <4 x float> @_Z25__spirv_ImageRead_Rfloat4PU3AS133__spirv_Image__void_1_0_0_1_0_0_0Dv2_iii(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0), <2 x i32>, i32, i32)
define spir_kernel void @f1(ptr addrspace(2) nonnull dereferenceable_or_null(4) noundef %p0, ptr addrspace(1) align 8 dereferenceable_or_null(4) noundef %p1) speculatable !reqd_work_group_size !{i32 8, i32 1, i32 1} !vec_type_hint !{<4 x float> poison, i32 0} {
b0:
  %v2 = alloca <2 x i32>, align 8
  %v3 = load <2 x i32>, ptr %v2
  %v5 = addrspacecast ptr addrspace(3) @g4 to ptr addrspace(4)
  %v6 = load i32, ptr addrspace(4) %v5
  %v7 = call fast spir_func <4 x float> @_Z25__spirv_ImageRead_Rfloat4PU3AS133__spirv_Image__void_1_0_0_1_0_0_0Dv2_iii(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) poison, <2 x i32> %v3, i32 2, i32 %v6)
  ret void
}
