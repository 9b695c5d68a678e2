; about: IR from before target extension types passes an image as a pointer, and a sampler as an integer.
; has: %image = OpFunctionParameter %\d+
; has: OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
; has: OpConstantSampler %\d+ ClampToEdge 0 Linear
target triple = "spir64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %image, ptr addrspace(1) %out) {
  %texel = call <4 x float> @sample(ptr addrspace(1) %image, i32 34)
  store <4 x float> %texel, ptr addrspace(1) %out
  ret void
}

define internal <4 x float> @sample(ptr addrspace(1) %from, i32 %sampler) {
  %texel = call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1) %from, i32 %sampler, <2 x float> zeroinitializer)
  ret <4 x float> %texel
}

declare <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1), i32, <2 x float>)
