; about: Four invocations each store a byte of one double, through a parameter. The variable becomes words.
; device: vulkan
; has: OpFunctionCall
; lacks: OpTypeFloat
; in: 1
; out: 04030201
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = internal addrspace(3) global double undef

define internal void @put(ptr addrspace(3) %base, i32 %index, i8 %byte) noinline {
  %place = getelementptr i8, ptr addrspace(3) %base, i32 %index
  store i8 %byte, ptr addrspace(3) %place
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %me = call i32 @llvm.spv.flattened.thread.id.in.group()
  %sum = add i32 %me, %x
  %byte = trunc i32 %sum to i8
  call void @put(ptr addrspace(3) @shared, i32 %me, i8 %byte)
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %word = load i32, ptr addrspace(3) @shared
  store i32 %word, ptr addrspace(11) %out
  ret void
}
