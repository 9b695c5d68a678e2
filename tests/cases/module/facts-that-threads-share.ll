; about: Each signature here follows from another function's body, which another thread may have.
; flags: --spirv-ext=+SPV_INTEL_cache_controls
; has: OpTypeFunction %void %\S+ %\S+\s
; has: OpTypeSampler
; has: (?s)CacheControlLoadINTEL.*CacheControlLoadINTEL
target triple = "spir64-unknown-unknown"

%0 = type { i32, float }

@cached = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 6442, i32 0, i32 1}}

define spir_func <4 x float> @sample(ptr addrspace(1) %image, i32 %sampler) {
  %texel = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1) %image, i32 %sampler, <2 x i32> zeroinitializer)
  ret <4 x float> %texel
}

define spir_kernel void @pass_on(ptr addrspace(1) %image, i32 %sampler) {
  call spir_func <4 x float> @sample(ptr addrspace(1) %image, i32 %sampler)
  ret void
}

define spir_func void @unnamed_struct(ptr addrspace(1) %item) {
  store %0 zeroinitializer, ptr addrspace(1) %item
  store float 1.0, ptr addrspace(1) @cached
  store i16 1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}

define spir_func ptr addrspace(1) @same_address(ptr addrspace(1) %item) {
  call spir_func void @unnamed_struct(ptr addrspace(1) %item)
  ret ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
}

declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1), i32, <2 x i32>)
