; about: `inbounds` binds an address to its variable, so an index may run into the next row and the next member.
; device: vulkan
; in: 4 6
; out: 5 7
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@grid = internal addrspace(10) constant { [2 x [3 x i32]], i32 } { [2 x [3 x i32]] [[3 x i32] [i32 1, i32 2, i32 3], [3 x i32] [i32 4, i32 5, i32 6]], i32 7 }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %second = getelementptr i32, ptr addrspace(11) %in, i32 1
  %y = load i32, ptr addrspace(11) %second
  %a = getelementptr inbounds [2 x [3 x i32]], ptr addrspace(10) @grid, i32 0, i32 0, i32 %x
  %c = getelementptr inbounds [2 x [3 x i32]], ptr addrspace(10) @grid, i32 0, i32 0, i32 %y
  %in.row = load i32, ptr addrspace(10) %a
  %in.member = load i32, ptr addrspace(10) %c
  store i32 %in.row, ptr addrspace(11) %out
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %in.member, ptr addrspace(11) %next
  ret void
}
