; about: A load from the padding of a uniform buffer or of the push constants gives what the host put there.
; device: vulkan
; in: 1 2 3 4 5
; out: 2 3
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@pushed = external hidden addrspace(13) externally_initialized global { i32, <4 x i32> }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", { i32, <4 x i32> }, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(12) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", { i32, <4 x i32> }, 2, 0) %in.handle, i32 0)
  %a = getelementptr i8, ptr addrspace(12) %in, i32 4
  %b = getelementptr i8, ptr addrspace(13) @pushed, i32 8
  %first = load i32, ptr addrspace(12) %a
  %second = load i32, ptr addrspace(13) %b
  store i32 %first, ptr addrspace(11) %out
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %second, ptr addrspace(11) %next
  ret void
}
