; about: A register on a byte pointer, twice in a row, and on an integer.
; flags: --spirv-ext=+SPV_INTEL_fpga_reg
; has: %once = OpFPGARegALTERA %_ptr_CrossWorkgroup_uchar %p
; has: %twice = OpFPGARegALTERA %_ptr_CrossWorkgroup_uchar %once
; has: %held = OpFPGARegALTERA %uchar %byte
; has: OpStore %twice %held
target triple = "spir64-unknown-unknown"

@reg = private addrspace(1) constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p, i8 %byte) {
  %once = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @reg, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %twice = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %once, ptr addrspace(1) @reg, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %held = call i8 @llvm.annotation(i8 %byte, ptr addrspace(1) @reg, ptr addrspace(1) null, i32 0)
  store i8 %held, ptr addrspace(1) %twice
  ret void
}
