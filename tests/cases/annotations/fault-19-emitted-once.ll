; flags: -Wno-pointer-without-access --spirv-ext=+SPV_INTEL_fpga_memory_attributes,+SPV_INTEL_fpga_memory_accesses
; has: OpDecorate %p BurstCoalesceALTERA
; lacks: UserSemantic
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [26 x i8] c"{params:3}{cache-size:64}\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p) {
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
