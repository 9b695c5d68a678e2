; in: 1 2 3 4 5
; out: 37 1
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.handle, i32 0)
  %lanes = load <5 x i32>, ptr addrspace(11) %in, align 4
  %dot = call i32 @llvm.spv.udot(<5 x i32> %lanes, <5 x i32> %lanes)
  store i32 %dot, ptr addrspace(11) %out
  %all = call i1 @llvm.spv.all(<5 x i32> %lanes)
  %word = zext i1 %all to i32
  %second = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %word, ptr addrspace(11) %second
  ret void
}
