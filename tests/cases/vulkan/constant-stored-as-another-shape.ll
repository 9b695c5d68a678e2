; The optimiser stores two lanes as one number, and one number as two lanes.
; in: 1
; out: 2 3
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %vector = alloca <2 x i32>
  %number = alloca i64
  store i64 u0x200000001, ptr %vector
  store <2 x i32> <i32 3, i32 4>, ptr %number
  %i = load i32, ptr addrspace(11) %in
  %lane = getelementptr i32, ptr %vector, i32 %i
  %x = load i32, ptr %lane
  store i32 %x, ptr addrspace(11) %out
  %y = load i32, ptr %number
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out1
  ret void
}
