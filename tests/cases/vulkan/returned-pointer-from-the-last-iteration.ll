; The second iteration stores through what the first call returned. Both variables start as zero.
; in: 1
; out: 5
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1, 1, 1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  br label %l
l:
  %k = phi i32 [0, %entry], [%k1, %l]
  %p = phi ptr addrspace(3) [@a, %entry], [%q, %l]
  %c = icmp eq i32 %k, 0
  %q = call ptr addrspace(3) @pick(i1 %c)
  store i32 %k, ptr addrspace(3) %p
  %k1 = add i32 %k, 1
  %m = icmp ult i32 %k1, 2
  br i1 %m, label %l, label %e
e:
  %x = load i32, ptr addrspace(3) @b
  %y = add i32 %x, 4
  store i32 %y, ptr addrspace(11) %out
  ret void
}
@a = addrspace(3) global i32 zeroinitializer
@b = addrspace(3) global i32 zeroinitializer
define internal ptr addrspace(3) @pick(i1 %c) {
  br i1 %c, label %t, label %f
t:
  ret ptr addrspace(3) @b
f:
  ret ptr addrspace(3) @a
}
