; flags: --spirv-ext=+SPV_EXT_shader_image_int64
; has: OpCapability Int64ImageEXT
; has: OpTypeImage %ulong 2D 0 0 0 0 Unknown ReadOnly
; has: OpImageRead %v4ulong
target triple = "spir64-unknown-unknown"

declare spir_func <4 x i64> @__spirv_ImageRead_Rulong4(target("spirv.Image", i64, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)

define spir_kernel void @k(target("spirv.Image", i64, 1, 0, 0, 0, 0, 0, 0) %image, ptr addrspace(1) %out) {
  %texel = call spir_func <4 x i64> @__spirv_ImageRead_Rulong4(target("spirv.Image", i64, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> zeroinitializer)
  store <4 x i64> %texel, ptr addrspace(1) %out
  ret void
}
