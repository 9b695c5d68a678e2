; about: `frem` is exact, however large the quotient. Vulkan's OpFRem gives 0 for the first. A NaN is shown as ffffffff.
; in: 501502f9 c0f00000 7f61b1e6 c0800000 3f800000 3f000000 7f800000 3f800000
; in: 40400000 40000000 bdcccccd 40000000 7f800000 41000000 3f800000 0
; out: 3f800000 bfc00000 3da3029b 80000000 3f800000 3f000000 ffffffff ffffffff
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %second = getelementptr float, ptr addrspace(11) %in, i32 8
  %x = load <8 x float>, ptr addrspace(11) %in, align 4
  %y = load <8 x float>, ptr addrspace(11) %second, align 4
  %result = frem <8 x float> %x, %y
  %is_nan = fcmp uno <8 x float> %result, %result
  %bits = bitcast <8 x float> %result to <8 x i32>
  %shown = select <8 x i1> %is_nan, <8 x i32> splat (i32 -1), <8 x i32> %bits
  store <8 x i32> %shown, ptr addrspace(11) %out, align 4
  ret void
}
