; lacks: (?s)OpControlBarrier.*OpControlBarrier
; in: 1
; out: c
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %start.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %start = load i32, ptr addrspace(11) %start.at
  %is.odd = icmp ne i32 %start, 0
  br i1 %is.odd, label %add, label %double
add:
  %a = phi i32 [ %start, %entry ], [ %twice, %double ]
  %sum = add i32 %a, 2
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  br label %double
double:
  %b = phi i32 [ 0, %entry ], [ %sum, %add ]
  %twice = mul i32 %b, 4
  %again = icmp ult i32 %twice, 10
  br i1 %again, label %add, label %done
done:
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %twice, ptr addrspace(11) %out0
  ret void
}
