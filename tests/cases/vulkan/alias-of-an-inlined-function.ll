; about: A function that an alias stands for can be inlined, and one that only dead code calls is left out.
; device: vulkan
; in: 5
; out: 5
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@other.name = internal alias void (ptr addrspace(11), i32), ptr @put

define internal void @put(ptr addrspace(11) %place, i32 %value) {
  %first = getelementptr i32, ptr addrspace(11) %place, i32 -5
  store i32 %value, ptr addrspace(11) %first
  ret void
}

define internal void @unused(ptr addrspace(11) %place) {
  store i32 1, ptr addrspace(11) %place
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %next = getelementptr i32, ptr addrspace(11) %out, i32 %x
  call void @other.name(ptr addrspace(11) %next, i32 %x)
  ret void
dead:
  call void @unused(ptr addrspace(11) %next)
  ret void
}
