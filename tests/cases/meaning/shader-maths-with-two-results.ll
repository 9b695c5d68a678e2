; about: frexp, modf and powi of -2.5, and a signed product that overflows, in a shader.
; device: vulkan
; in: c0200000 00000003
; out: bf200000 00000002 bf000000 c0000000 c17a0000 00000001
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %output = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %output, i32 0)
  %input = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %input, i32 0)
  %x = load float, ptr addrspace(11) %in, align 4
  %in1 = getelementptr i32, ptr addrspace(11) %in, i32 1
  %n = load i32, ptr addrspace(11) %in1, align 4
  %split = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %mantissa = extractvalue { float, i32 } %split, 0
  %exponent = extractvalue { float, i32 } %split, 1
  %parts = call { float, float } @llvm.modf.f32(float %x)
  %fraction = extractvalue { float, float } %parts, 0
  %whole = extractvalue { float, float } %parts, 1
  %cube = call float @llvm.powi.f32.i32(float %x, i32 %n)
  %product = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %n, i32 -1073741824)
  %wraps = extractvalue { i32, i1 } %product, 1
  %flag = zext i1 %wraps to i32
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %mantissa, ptr addrspace(11) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %exponent, ptr addrspace(11) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store float %fraction, ptr addrspace(11) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store float %whole, ptr addrspace(11) %out3, align 4
  %out4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store float %cube, ptr addrspace(11) %out4, align 4
  %out5 = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %flag, ptr addrspace(11) %out5, align 4
  ret void
}
