; lacks: OpAtomicLoad
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@push = external addrspace(13) global i32

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %word = load atomic i32, ptr addrspace(13) @push seq_cst, align 4
  store i32 %word, ptr addrspace(11) %out
  ret void
}
