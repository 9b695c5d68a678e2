; about: `llvm.pow` has the special cases of C, where GLSL's Pow is undefined. A NaN is shown as ffffffff.
; in: c0000000 c0000000 c0000000 0 80000000 0 bf800000 3f000000 ff800000 7fc00000 3f800000 ff800000
; in: 40400000 40000000 3f000000 0 bf800000 40000000 7f800000 ff800000 40400000 0 7fc00000 bf000000
; out: c1000000 40800000 ffffffff 3f800000 ff800000 0 3f800000 7f800000 ff800000 3f800000 3f800000 0
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %second = getelementptr float, ptr addrspace(11) %in, i32 12
  %x = load <12 x float>, ptr addrspace(11) %in, align 4
  %y = load <12 x float>, ptr addrspace(11) %second, align 4
  %result = call <12 x float> @llvm.pow(<12 x float> %x, <12 x float> %y)
  %is_nan = fcmp uno <12 x float> %result, %result
  %bits = bitcast <12 x float> %result to <12 x i32>
  %shown = select <12 x i1> %is_nan, <12 x i32> splat (i32 -1), <12 x i32> %bits
  store <12 x i32> %shown, ptr addrspace(11) %out, align 4
  ret void
}
