; about: A type that a function returns is more than stored, even if it never does return.
; has: Capability Int16
; flags: --spirv-max-version=1.6
target triple = "spirv-unknown-vulkan-compute"
define ccc noundef i16 @f1() {
b0:
  %v2 = alloca [0 x i8]
  %v6 = load i32, ptr %v2
  %v10 = call target("spirv.VulkanBuffer", [0 x i16], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 9, i32 1, i32 0, ptr null)
  %v11 = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i16], 12, 1) %v10, i32 %v6)
  %v12 = load i1, ptr addrspace(11) %v11
  unreachable
}
