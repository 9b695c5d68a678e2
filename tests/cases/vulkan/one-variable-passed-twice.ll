; about: Vulkan may assume that two pointer parameters do not overlap, so the function is inlined.
; lacks: OpFunctionCall
; in: 5
; out: 2
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"
define internal i32 @f(ptr %p, ptr %q) noinline {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %oh = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %oh, i32 0)
  %ih = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %o0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  %v = alloca i32
  %r = call i32 @f(ptr %v, ptr %v)
  store i32 %r, ptr addrspace(11) %o0
  ret void
}
