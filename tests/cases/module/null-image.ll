; about: SPIR-V has no null image.
; lacks: OpConstantNull
; flags: --spirv-max-version=1.4
target triple = "spirv32"
declare spir_func i32 @_Z25__spirv_ImageQuerySamplesPU3AS133__spirv_Image__void_1_0_0_1_0_0_0(ptr addrspace(4))
define spir_kernel void @f1(<2 x i1> noundef %p0, ptr addrspace(2) noalias noundef %p1, <1 x half> noundef %p2) uwtable {
b0:
  %v2 = call spir_func i32 @_Z25__spirv_ImageQuerySamplesPU3AS133__spirv_Image__void_1_0_0_1_0_0_0(ptr addrspace(4) null)
  ret void
}
