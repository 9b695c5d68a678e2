; The built-ins of two small extensions, and an atomic on a payload, which is a plain access.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_tracing,+SPV_KHR_ray_tracing_position_fetch,+SPV_KHR_ray_cull_mask
; needs: SPV_KHR_ray_tracing_position_fetch SPV_KHR_ray_cull_mask
; has: BuiltIn HitTriangleVertexPositionsKHR
; has: BuiltIn CullMaskKHR
; lacks: OpAtomic
target triple = "spirv1.6-unknown-vulkan1.3-closesthit"

@corners = external addrspace(7) constant [3 x <3 x float>], !spirv.Decorations !{!{i32 11, i32 5335}}
@mask = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 6021}}
@payload = external addrspace(18) global { [3 x <3 x float>], i32 }

define void @main() "hlsl.shader"="closesthit" {
  call void @llvm.memcpy.p18.p7.i32(ptr addrspace(18) @payload, ptr addrspace(7) @corners, i32 48, i1 false)
  %mask = load i32, ptr addrspace(7) @mask
  %count = getelementptr i8, ptr addrspace(18) @payload, i32 48
  %old = atomicrmw add ptr addrspace(18) %count, i32 %mask monotonic
  ret void
}
