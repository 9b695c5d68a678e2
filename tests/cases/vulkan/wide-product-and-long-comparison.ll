; about: A product of 128 bits needs no OpenCL.std, and a comparison of five lanes no longer vector.
; device: vulkan
; in: ffffffff
; out: fffffffe 0
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %long = zext i32 %x to i128
  %high = shl i128 %long, 32
  %product = mul i128 %high, %high
  %top = lshr i128 %product, 96
  %word = trunc i128 %top to i32
  store i32 %word, ptr addrspace(11) %out
  %number = bitcast i32 %x to float
  %lanes = insertelement <5 x float> zeroinitializer, float %number, i32 4
  %ordered = fcmp ord <5 x float> %lanes, %lanes
  %last = extractelement <5 x i1> %ordered, i32 4
  %flag = zext i1 %last to i32
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %flag, ptr addrspace(11) %next
  ret void
}
