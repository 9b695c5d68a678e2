; has: OpVectorShuffle %v3float %dx %dx 0 1 2
target triple = "spir64-unknown-unknown"

define <4 x float> @f(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %s, <4 x float> %dx) {
  %texel = call <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %s, <4 x float> %dx, <4 x float> %dx, <4 x float> %dx)
  ret <4 x float> %texel
}

declare <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <4 x float>, <4 x float>, <4 x float>)
