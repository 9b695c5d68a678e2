; about: A trap in a function that a shader calls ends the invocation.
; device: vulkan
; in: 00000009
; out: 00000001 00000000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal void @check(i32 %x) noinline {
entry:
  %bad = icmp ugt i32 %x, 3
  br i1 %bad, label %fail, label %fine
fail:
  call void @llvm.trap()
  unreachable
fine:
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %output = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %output, i32 0)
  %input = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %input, i32 0)
  %x = load i32, ptr addrspace(11) %in, align 4
  store i32 1, ptr addrspace(11) %out, align 4
  call void @check(i32 %x)
  %second = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %x, ptr addrspace(11) %second, align 4
  ret void
}
