; about: Each extension is declared by the name that last enabled it, and `+all` means INTEL.
; flags: --spirv-ext=+all,+SPV_ALTERA_fpga_memory_attributes
; has: OpExtension "SPV_ALTERA_fpga_memory_attributes"
; has: OpExtension "SPV_INTEL_fpga_memory_accesses"
; lacks: SPV_INTEL_fpga_memory_attributes
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [24 x i8] c"{memory:MLAB}{params:1}\00", section "llvm.metadata"

define void @f(ptr %p) {
  %q = call ptr @llvm.ptr.annotation(ptr %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
