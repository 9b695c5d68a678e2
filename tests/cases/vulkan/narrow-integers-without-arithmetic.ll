; about: Integers that the entry point has no arithmetic for are computed in words, with their signs and their wrapping.
; device: vulkan
; lacks: Capability Int(8|16)
; in: 8003f0c8
; out: b8 ffffffe4 28 1 c8f00380 ffff8003 f0c8 c2600000 7
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "spirv.no-arithmetic"="i8,i16" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %word = load i32, ptr addrspace(11) %in
  %bytes = bitcast i32 %word to <4 x i8>
  %a = extractelement <4 x i8> %bytes, i8 0
  %b = extractelement <4 x i8> %bytes, i8 1
  %sum = add i8 %a, %b
  %wrapped = zext i8 %sum to i32
  %shift = ashr i8 %a, 1
  %halved = sext i8 %shift to i32
  %rest = urem i8 %b, %a
  %remainder = zext i8 %rest to i32
  %is.less = icmp ult i8 %sum, %a
  %carry = zext i1 %is.less to i32
  %turned = shufflevector <4 x i8> %bytes, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %swapped = bitcast <4 x i8> %turned to i32
  %shorts = bitcast <4 x i8> %bytes to <2 x i16>
  %low = extractelement <2 x i16> %shorts, i32 0
  %high = extractelement <2 x i16> %shorts, i32 1
  %smin = call i16 @llvm.smin(i16 %low, i16 %high)
  %least = sext i16 %smin to i32
  %umax = call i16 @llvm.umax(i16 %low, i16 3)
  %greatest = zext i16 %umax to i32
  %float = sitofp i8 %a to float
  %converted = bitcast float %float to i32
  switch i8 %sum, label %end [ i8 -72, label %matched ]
matched:
  br label %end
end:
  %phi = phi i8 [ %a, %entry ], [ 7, %matched ]
  %chosen = zext i8 %phi to i32
  %to0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %wrapped, ptr addrspace(11) %to0
  %to1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %halved, ptr addrspace(11) %to1
  %to2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %remainder, ptr addrspace(11) %to2
  %to3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %carry, ptr addrspace(11) %to3
  %to4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %swapped, ptr addrspace(11) %to4
  %to5 = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %least, ptr addrspace(11) %to5
  %to6 = getelementptr i32, ptr addrspace(11) %out, i32 6
  store i32 %greatest, ptr addrspace(11) %to6
  %to7 = getelementptr i32, ptr addrspace(11) %out, i32 7
  store i32 %converted, ptr addrspace(11) %to7
  %to8 = getelementptr i32, ptr addrspace(11) %out, i32 8
  store i32 %chosen, ptr addrspace(11) %to8
  ret void
}
