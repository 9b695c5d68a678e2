; One load across two members, a float over an integer, and a byte at an offset that is not known.
; in: 11223344 55667788 5
; out: 55667788 77 1122ff44 3f800000
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %index.at = getelementptr i32, ptr addrspace(11) %in, i32 2
  %index = load i32, ptr addrspace(11) %index.at
  %both = load i64, ptr addrspace(11) %in
  %high = lshr i64 %both, 32
  %x = trunc i64 %high to i32
  %at = getelementptr i8, ptr addrspace(11) %in, i32 %index
  %byte = load i8, ptr addrspace(11) %at
  %y = zext i8 %byte to i32
  %local = alloca { i32, i32 }
  store i64 %both, ptr %local
  %one = getelementptr i8, ptr %local, i64 1
  store i8 -1, ptr %one
  %four = getelementptr i8, ptr %local, i64 4
  store float 1.0, ptr %four
  %z = load i32, ptr %local
  %w = load i32, ptr %four
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %x, ptr addrspace(11) %out0
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out1
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %z, ptr addrspace(11) %out2
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %w, ptr addrspace(11) %out3
  ret void
}
