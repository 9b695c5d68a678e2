; lacks: OpPhi %_ptr
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.handle, i32 0)
  %word = load i32, ptr addrspace(11) %in
  switch i32 %word, label %first [ i32 0, label %third i32 1, label %second ]
first:
  br label %second
second:
  switch i32 %word, label %third [ i32 0, label %first ]
third:
  switch i32 %word, label %after [ i32 0, label %first i32 1, label %second ]
after:
  %late = alloca [2 x i32]
  %element = getelementptr i32, ptr %late, i32 %word
  store i32 1, ptr %element
  switch i32 %word, label %last [ i32 0, label %end ]
last:
  store volatile i32 2, ptr %late
  br label %end
end:
  ret void
}
