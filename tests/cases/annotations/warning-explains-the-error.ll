; flags: --spirv-max-version=1.2
; expect: error UserSemantic 1.4 SPV_INTEL_fpga_memory_attributes
target triple = "spir64-unknown-unknown"
@text = private addrspace(1) constant [13 x i8] c"{numbanks:4}\00"
define void @f(ptr addrspace(1) %p) {
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
