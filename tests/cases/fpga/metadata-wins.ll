; flags: --spirv-ext=+all
; has: OpDecorate %p BufferLocationALTERA 1
; has: OpDecorate %p UserSemantic "\{5921:2\}"
; warns: conflicts
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [9 x i8] c"{5921:2}\00", section "llvm.metadata"

define spir_kernel void @k(ptr addrspace(1) %p) !kernel_arg_buffer_location !{i32 1} {
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
