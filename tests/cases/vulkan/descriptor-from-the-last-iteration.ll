; The pointer that the loop reads is into the descriptor of the iteration before. Only the first is bound.
; in: 7 8 9
; out: 9
; has: OpCapability StorageBufferArrayDynamicIndexing
; has: OpPhi %uint %i %\w+ %uint_0 %entry
; lacks: NonUniform
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %last = phi ptr addrspace(11) [ %out, %entry ], [ %this, %loop ]
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 2, i32 %i, ptr null)
  %this = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %handle, i32 2)
  %x = load i32, ptr addrspace(11) %last
  store i32 %x, ptr addrspace(11) %out
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 2
  br i1 %again, label %loop, label %end

end:
  ret void
}
