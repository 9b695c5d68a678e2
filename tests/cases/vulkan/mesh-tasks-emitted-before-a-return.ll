; A call that stands for a terminator ends its block, whatever follows it.
; device: vulkan
; flags: --spirv-ext=+SPV_EXT_mesh_shader
; has: OpEmitMeshTasksEXT %uint_2 %uint_1 %uint_1 %payload
target triple = "spirv1.6-unknown-vulkan1.3-amplification"

@payload = external addrspace(16) global [4 x i32]

define void @main() "hlsl.shader"="amplification" "hlsl.numthreads"="4,1,1" {
  store i32 7, ptr addrspace(16) @payload
  call void @__spirv_EmitMeshTasksEXT(i32 2, i32 1, i32 1, ptr addrspace(16) @payload)
  ret void
}

declare void @__spirv_EmitMeshTasksEXT(i32, i32, i32, ptr addrspace(16))
