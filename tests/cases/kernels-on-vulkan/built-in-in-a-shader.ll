; about: A shader in HLSL's conventions calls OpenCL's maths, and gets only the functions that it needs.
; device: vulkan
; in: 41d80000
; out: 40400000
; has: libclc._Z4cbrtf
; lacks: libclc._Z3sinf|Float64|ClspvReflection
target triple = "spirv1.6-unknown-vulkan1.3-compute"

declare spir_func float @_Z4cbrtf(float)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in = call target("spirv.VulkanBuffer", [0 x float], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %source = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x float], 12, 0) %in, i32 0)
  %x = load float, ptr addrspace(11) %source
  %root = call spir_func float @_Z4cbrtf(float %x)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x float], 12, 1) %out, i32 0)
  store float %root, ptr addrspace(11) %slot
  ret void
}
