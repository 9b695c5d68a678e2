; about: The addresses in two vectors of pointers are subtracted lane by lane.
; in: 3 1
; out: 8 0
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = internal addrspace(3) global [4 x i32] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %indices = load <2 x i32>, ptr addrspace(11) %in, align 4
  %ends = getelementptr i32, ptr addrspace(3) @shared, <2 x i32> %indices
  %starts = getelementptr i32, ptr addrspace(3) @shared, <2 x i32> splat (i32 1)
  %end = ptrtoint <2 x ptr addrspace(3)> %ends to <2 x i64>
  %start = ptrtoint <2 x ptr addrspace(3)> %starts to <2 x i64>
  %distance = sub <2 x i64> %end, %start
  %narrow = trunc <2 x i64> %distance to <2 x i32>
  store <2 x i32> %narrow, ptr addrspace(11) %out, align 4
  ret void
}
