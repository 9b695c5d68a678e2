; about: Bytes that are copied over padding and booleans come back, and a variable keeps its initial value as words.
; device: vulkan
; in: 11223344 55667788
; out: 11223344 55667788 11220007 9
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@kept = internal addrspace(10) global { i16, i32 } { i16 7, i32 9 }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %either = alloca { i8, i1, <3 x i1>, i32 }
  call void @llvm.memcpy(ptr %either, ptr addrspace(11) %in, i32 8, i1 false)
  call void @llvm.memcpy(ptr addrspace(11) %out, ptr %either, i32 8, i1 false)
  %high = getelementptr i8, ptr addrspace(11) %in, i32 2
  %half = load i16, ptr addrspace(11) %high
  store i16 %half, ptr addrspace(10) getelementptr (i8, ptr addrspace(10) @kept, i32 2)
  %next = getelementptr i32, ptr addrspace(11) %out, i32 2
  call void @llvm.memcpy(ptr addrspace(11) %next, ptr addrspace(10) @kept, i32 8, i1 false)
  ret void
}
