; Vulkan has no select of images, and a branch around the sampling would spoil its derivatives.
; expect: error image binding index
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@side = external addrspace(7) constant i1, !spirv.Decorations !0

declare <4 x float> @__spirv_ImageSampleImplicitLod(target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0), <2 x float>)

define void @main() "hlsl.shader"="pixel" {
  %a = call target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %front = load i1, ptr addrspace(7) @side
  %image = select i1 %front, target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0) %a, target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0) %b
  call <4 x float> @__spirv_ImageSampleImplicitLod(target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0) %image, <2 x float> zeroinitializer)
  ret void
}

!0 = !{!1}
!1 = !{i32 11, i32 17}
