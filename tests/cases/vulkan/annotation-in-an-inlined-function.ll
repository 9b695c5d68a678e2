; warns: the annotation is left out of the shader, since its function must be inlined
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@text = private constant [5 x i8] c"note\00", section "llvm.metadata"

define internal void @put(ptr addrspace(11) %place) {
  %word = call i32 @llvm.annotation(i32 7, ptr @text, ptr null, i32 0)
  store i32 %word, ptr addrspace(11) %place
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %second = getelementptr i32, ptr addrspace(11) %out, i32 1
  call void @put(ptr addrspace(11) %second)
  ret void
}
