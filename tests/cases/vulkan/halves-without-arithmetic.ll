; about: A half that is computed as a float is rounded after each operation, and its bits stay in reach.
; device: vulkan
; lacks: Capability (Int16|Float16)
; has: OpFAdd %float .*\n.* OpFConvert %half .*\n.* OpFConvert %float
; in: 3c006800
; out: bc006c00 e8004100
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "spirv.no-arithmetic"="i16,half" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x half], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x <2 x half>], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x <2 x half>], 12, 0) %in.handle, i32 0)
  %pair = load <2 x half>, ptr addrspace(11) %in
  %large = extractelement <2 x half> %pair, i32 0
  %one = extractelement <2 x half> %pair, i32 1
  %once = fadd half %large, %one
  %twice = fadd half %once, %once
  store half %twice, ptr addrspace(11) %out
  %signed = call half @llvm.copysign(half %one, half -2.0)
  %second = getelementptr half, ptr addrspace(11) %out, i32 1
  store half %signed, ptr addrspace(11) %second
  %third = getelementptr half, ptr addrspace(11) %out, i32 2
  store half 2.5, ptr addrspace(11) %third
  %is.nan = fcmp uno half %large, %one
  %negated = fneg half %large
  %chosen = select i1 %is.nan, half %one, half %negated
  %fourth = getelementptr half, ptr addrspace(11) %out, i32 3
  store half %chosen, ptr addrspace(11) %fourth
  ret void
}
