; in: 1 2 3 4 8
; out: 1 1 2 4 7070707 7070707
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %length.at = getelementptr i32, ptr addrspace(11) %in, i32 4
  %length = load i32, ptr addrspace(11) %length.at
  %array = alloca [20 x i32]
  call void @llvm.memset.p0.i64(ptr %array, i8 7, i64 80, i1 false)
  call void @llvm.memcpy.p0.p11.i64(ptr %array, ptr addrspace(11) %in, i64 16, i1 false)
  %next = getelementptr i8, ptr %array, i64 4
  call void @llvm.memmove.p0.p0.i32(ptr %next, ptr %array, i32 %length, i1 false)
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) %out, ptr %array, i64 24, i1 false)
  ret void
}
