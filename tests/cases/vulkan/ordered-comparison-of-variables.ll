; about: A pointer into one variable does not lie between the ends of another.
; in: 0 1
; out: 0
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"
@a = internal addrspace(3) global [4 x i32] undef
@b = internal addrspace(3) global [4 x i32] undef
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %oh = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %oh, i32 0)
  %ih = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %ih, i32 0)
  %ip0 = getelementptr i32, ptr addrspace(11) %in, i32 0
  %i0 = load i32, ptr addrspace(11) %ip0
  %ip1 = getelementptr i32, ptr addrspace(11) %in, i32 1
  %i1 = load i32, ptr addrspace(11) %ip1
  %o0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  %c = icmp ne i32 %i0, 0
  %base = select i1 %c, ptr addrspace(3) @a, ptr addrspace(3) @b
  %p = getelementptr i32, ptr addrspace(3) %base, i32 %i1
  %end = getelementptr i32, ptr addrspace(3) @a, i32 4
  %ge = icmp uge ptr addrspace(3) %p, @a
  %lt = icmp ult ptr addrspace(3) %p, %end
  %inside = and i1 %ge, %lt
  %r = zext i1 %inside to i32
  store i32 %r, ptr addrspace(11) %o0
  ret void
}
