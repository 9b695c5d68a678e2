; Samplers have a heap of their own.
; flags: --spirv-ext=+SPV_EXT_descriptor_heap
; expect: error heap binding 5122 sampler
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%image = type target("spirv.Image", float, 1, 0, 0, 0, 1, 0)
%sampled = type target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %image = call %image @llvm.spv.resource.handlefrombinding(i32 -1, i32 5123, i32 -1, i32 0, ptr null)
  %sampler = call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding(i32 -1, i32 5123, i32 -1, i32 1, ptr null)
  %both = call %sampled @__spirv_SampledImage(%image %image, target("spirv.Sampler") %sampler)
  %texel = call <4 x float> @__spirv_ImageSampleExplicitLod(%sampled %both, <2 x float> zeroinitializer, i32 2, float 0.0)
  ret void
}

declare %sampled @__spirv_SampledImage(%image, target("spirv.Sampler"))
declare <4 x float> @__spirv_ImageSampleExplicitLod(%sampled, <2 x float>, i32, float)
