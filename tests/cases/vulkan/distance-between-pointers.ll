; about: The difference of two addresses is known within a variable, and large between two, as the vectoriser expects.
; device: vulkan
; in: 3
; out: c 0
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal i64 @distance(ptr addrspace(11) %to, ptr addrspace(11) %from) {
  %end = ptrtoint ptr addrspace(11) %to to i64
  %start = ptrtoint ptr addrspace(11) %from to i64
  %bytes = sub i64 %end, %start
  ret i64 %bytes
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %later = getelementptr i32, ptr addrspace(11) %out, i32 %x
  %within = call i64 @distance(ptr addrspace(11) %later, ptr addrspace(11) %out)
  %bytes = trunc i64 %within to i32
  store i32 %bytes, ptr addrspace(11) %out
  %between = call i64 @distance(ptr addrspace(11) %out, ptr addrspace(11) %in)
  %overlaps = icmp ult i64 %between, 1024
  %flag = zext i1 %overlaps to i32
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %flag, ptr addrspace(11) %next
  ret void
}
