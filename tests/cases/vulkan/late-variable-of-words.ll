; A variable that must keep its padding is declared after a copy, which becomes a loop and so splits the entry block.
; device: vulkan
; in: 1 2 3 4 5 6 7 8 9 a b c
; out: 2 2 3 4 5 6 7 8 9 a b c
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  call void @llvm.memcpy(ptr addrspace(11) align 4 %out, ptr addrspace(11) align 4 %in, i32 48, i1 false)
  %padded = alloca { i32, double }
  call void @llvm.memcpy(ptr align 4 %padded, ptr addrspace(11) align 4 %in, i32 16, i1 false)
  %gap = getelementptr i8, ptr %padded, i32 4
  %word = load i32, ptr %gap
  store i32 %word, ptr addrspace(11) %out
  ret void
}
