; about: An array whose length the host sets keeps that length when its elements become words.
; device: vulkan
; has: SpecId 7
; in: 1
; out: 04030201
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = external addrspace(3) global [0 x double], !spirv.ArrayLength !{i32 50, i32 7, i32 2}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %me = call i32 @llvm.spv.flattened.thread.id.in.group()
  %sum = add i32 %me, %x
  %byte = trunc i32 %sum to i8
  %second = getelementptr double, ptr addrspace(3) @shared, i32 %x
  %place = getelementptr i8, ptr addrspace(3) %second, i32 %me
  store i8 %byte, ptr addrspace(3) %place
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %word = load i32, ptr addrspace(3) %second
  store i32 %word, ptr addrspace(11) %out
  ret void
}
