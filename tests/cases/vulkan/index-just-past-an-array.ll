; The address of the end of the array, and then a step back.
; in: 1
; out: 3
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1, 1, 1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %a = alloca {i32, [2 x i32], i32}
  store {i32, [2 x i32], i32} {i32 1, [2 x i32] [i32 2, i32 3], i32 4}, ptr %a
  %n = add i32 %i, 1
  %e = getelementptr {i32, [2 x i32], i32}, ptr %a, i32 0, i32 1, i32 %n
  %p = getelementptr i8, ptr %e, i32 -4
  %x = load i32, ptr %p
  store i32 %x, ptr addrspace(11) %out
  ret void
}
