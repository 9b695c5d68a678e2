; about: The built-in makes a constant of its argument's type.
; expect: error number
target triple = "spirv64-unknown-unknown"
declare spir_func <4 x float> @__spirv_BuildNDRange(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x i32>)
define spir_kernel void @f1(float noundef %p0, ptr addrspace(1) noalias noundef %p1, ptr addrspace(1) nonnull noundef %p2) hot {
b0:
  %v2 = alloca target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), align 4
  %v4 = alloca target("spirv.Sampler")
  %v6 = alloca <2 x i32>, align 2
  %v3 = load target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), ptr %v2
  %v5 = load target("spirv.Sampler"), ptr %v4
  %v7 = load <2 x i32>, ptr %v6
  %v8 = call spir_func <4 x float> @__spirv_BuildNDRange(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %v3, target("spirv.Sampler") %v5, <2 x i32> %v7)
  ret void
}

