; about: An atomic exchange of a float works on an integer, and an atomic on half of an `i64` in a buffer on a view.
; device: vulkan
; in: 3f800000
; out: 0 3f800000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %number = bitcast i32 %x to float
  store atomic float %number, ptr addrspace(3) @cell monotonic, align 4
  %old = atomicrmw xchg ptr addrspace(3) @cell, float 2.0 monotonic
  %bits = bitcast float %old to i32
  %high = getelementptr i8, ptr addrspace(11) %out, i32 4
  %before = atomicrmw add ptr addrspace(11) %high, i32 %bits monotonic
  ret void
}
