; about: SPIR-V has no null named barrier.
; lacks: OpConstantNull
; flags: --spirv-max-version=1.3
target triple = "spir"
declare spir_func void @_Z26__spirv_MemoryNamedBarrierPU3AS120__spirv_NamedBarrierii(ptr addrspace(4), i32, i32)
define spir_kernel void @f1(ptr addrspace(1) dereferenceable(16) %p0, { [2 x { half, i7, <2 x i32> }] } %p1, ptr addrspace(1) nonnull writeonly %p2) nounwind {
b0:
  call spir_func void @_Z26__spirv_MemoryNamedBarrierPU3AS120__spirv_NamedBarrierii(ptr addrspace(4) null, i32 2, i32 272)
  ret void
}
