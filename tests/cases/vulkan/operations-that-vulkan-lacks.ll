; in: fffffff9 3 0 40200000
; out: ffffffff 20 3e 40400000 1 0
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %a.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %a = load i32, ptr addrspace(11) %a.at
  %b.at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %b = load i32, ptr addrspace(11) %b.at
  %zero.at = getelementptr i32, ptr addrspace(11) %in, i32 2
  %zero = load i32, ptr addrspace(11) %zero.at
  %bits.at = getelementptr i32, ptr addrspace(11) %in, i32 3
  %bits = load i32, ptr addrspace(11) %bits.at
  %remainder = srem i32 %a, %b
  %trailing = call i32 @llvm.cttz.i32(i32 %zero, i1 false)
  %wide = zext i32 %b to i64
  %count = call i64 @llvm.ctlz.i64(i64 %wide, i1 false)
  %leading = trunc i64 %count to i32
  %float = bitcast i32 %bits to float
  %round = call float @llvm.round.f32(float %float)
  %rounded = bitcast float %round to i32
  %is.normal = call i1 @llvm.is.fpclass.f32(float %float, i32 256)
  %normal = zext i1 %is.normal to i32
  %saturated = call i32 @llvm.usub.sat.i32(i32 %b, i32 %a)
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %remainder, ptr addrspace(11) %out0
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %trailing, ptr addrspace(11) %out1
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %leading, ptr addrspace(11) %out2
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %rounded, ptr addrspace(11) %out3
  %out4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %normal, ptr addrspace(11) %out4
  %out5 = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %saturated, ptr addrspace(11) %out5
  ret void
}
