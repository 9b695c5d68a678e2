; A choice of queries or of scenes becomes a branch. Skipping boxes needs its capability, but no ray tracing pipeline.
; device: vulkan
; flags: --spirv-ext=+SPV_KHR_ray_query,+SPV_KHR_ray_tracing_position_fetch,+SPV_KHR_ray_tracing,+SPV_NV_ray_tracing
; needs: SPV_KHR_ray_query
; has: OpCapability RayTraversalPrimitiveCullingKHR
; has: OpCapability RayQueryPositionFetchKHR
; has: OpDecorate .* NonUniform
; lacks: OpCapability RayTracing
; lacks: _ray_tracing"
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@front = external addrspace(7) constant i1, !spirv.Decorations !{!{i32 11, i32 17}}
@index = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 0}}
@colour = external addrspace(8) global <3 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %first = alloca target("spirv.RayQueryKHR")
  %others = alloca [2 x target("spirv.RayQueryKHR")]
  %front = load i1, ptr addrspace(7) @front
  %index = load i32, ptr addrspace(7) @index
  %other = getelementptr target("spirv.RayQueryKHR"), ptr %others, i32 %index
  %query = select i1 %front, ptr %first, ptr %other
  %varying = call i32 @llvm.spv.resource.nonuniformindex(i32 %index)
  %bound = call target("spirv.AccelerationStructureKHR") @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %varying, ptr null)
  %addressed = call target("spirv.AccelerationStructureKHR") @__spirv_ConvertUToAccelerationStructureKHR(i64 4096)
  %scene = select i1 %front, target("spirv.AccelerationStructureKHR") %bound, target("spirv.AccelerationStructureKHR") %addressed
  call void @__spirv_RayQueryInitializeKHR(ptr %query, target("spirv.AccelerationStructureKHR") %scene, i32 512, i32 255,
      <3 x float> zeroinitializer, float 0.0, <3 x float> splat (float 1.0), float 9.0)
  %corners = call [3 x <3 x float>] @__spirv_RayQueryGetIntersectionTriangleVertexPositionsKHR(ptr %query, i32 1)
  %corner = extractvalue [3 x <3 x float>] %corners, 2
  store <3 x float> %corner, ptr addrspace(8) @colour
  ret void
}

declare target("spirv.AccelerationStructureKHR") @__spirv_ConvertUToAccelerationStructureKHR(i64)
declare void @__spirv_RayQueryInitializeKHR(ptr, target("spirv.AccelerationStructureKHR"), i32, i32, <3 x float>, float, <3 x float>, float)
declare [3 x <3 x float>] @__spirv_RayQueryGetIntersectionTriangleVertexPositionsKHR(ptr, i32)
