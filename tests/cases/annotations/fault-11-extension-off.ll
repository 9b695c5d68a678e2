; has: UserSemantic "\{memory:MLAB\}\{5921:2\}"
; warns: --spirv-ext=+SPV_INTEL_fpga_memory_attributes
; warns: --spirv-ext=+SPV_INTEL_fpga_buffer_location
; warns: at ram.cpp:12, in function `f`
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [22 x i8] c"{memory:MLAB}{5921:2}\00", section "llvm.metadata"
@file = private addrspace(1) constant [8 x i8] c"ram.cpp\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p) {
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) @file, i32 12, ptr addrspace(1) null)
  ret void
}
