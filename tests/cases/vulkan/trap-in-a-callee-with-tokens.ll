; about: One invocation traps in a callee whose call carries a token, and the other three go on together.
; device: vulkan
; in: 2
; out: 3 3 0 3
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal void @check(i32 %me, i32 %culprit) convergent {
  %fails = icmp eq i32 %me, %culprit
  br i1 %fails, label %failed, label %passed
failed:
  call void @llvm.trap()
  unreachable
passed:
  ret void
}

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %all = call token @llvm.experimental.convergence.entry()
  %x = load i32, ptr addrspace(11) %in
  %me = call i32 @llvm.spv.flattened.thread.id.in.group()
  call void @check(i32 %me, i32 %x) [ "convergencectrl"(token %all) ]
  %count = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %all) ]
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %me
  store i32 %count, ptr addrspace(11) %slot
  ret void
}
