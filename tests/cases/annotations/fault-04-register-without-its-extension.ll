; has: OpStore %p
; lacks: UserSemantic
; warns: --spirv-ext=+SPV_INTEL_fpga_reg
target triple = "spir64-unknown-unknown"

@reg = private addrspace(1) constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p) {
  %once = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @reg, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i8 0, ptr addrspace(1) %once
  ret void
}
