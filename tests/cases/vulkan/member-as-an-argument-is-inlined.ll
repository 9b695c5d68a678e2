; A whole variable is passed, and a member is not.
; has: %whole = OpFunction
; lacks: %member = OpFunction
; out: 5 6
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal void @whole(ptr %p) {
  store i32 5, ptr %p
  ret void
}

define internal void @member(ptr %p) {
  store i32 6, ptr %p
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %a = alloca i32
  %b = alloca { i32, i32 }
  %second = getelementptr i8, ptr %b, i64 4
  call void @whole(ptr %a)
  call void @member(ptr %second)
  %x = load i32, ptr %a
  %y = load i32, ptr %second
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %x, ptr addrspace(11) %out0
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out1
  ret void
}
