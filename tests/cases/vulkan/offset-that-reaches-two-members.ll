; The optimiser has folded `second[i - 1]` into an address that starts in the first array.
; in: 0 1 2
; out: 2 3 4
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %pair = alloca { [2 x i32], [2 x i32] }
  store { [2 x i32], [2 x i32] } { [2 x i32] [i32 1, i32 2], [2 x i32] [i32 3, i32 4] }, ptr %pair
  %base = getelementptr i8, ptr %pair, i64 4
  %i.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %i = load i32, ptr addrspace(11) %i.at
  %j.at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %j = load i32, ptr addrspace(11) %j.at
  %k.at = getelementptr i32, ptr addrspace(11) %in, i32 2
  %k = load i32, ptr addrspace(11) %k.at
  %p = getelementptr i32, ptr %base, i32 %i
  %q = getelementptr i32, ptr %base, i32 %j
  %r = getelementptr i32, ptr %base, i32 %k
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %z = load i32, ptr %r
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %x, ptr addrspace(11) %out0
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out1
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %z, ptr addrspace(11) %out2
  ret void
}
