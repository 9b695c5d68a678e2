; flags: --spirv-ext=+SPV_KHR_untyped_pointers,+SPV_INTEL_masked_gather_scatter
; has: OpTypeVector %_ptr_CrossWorkgroup_uint 2
; ir-has: llvm.masked.gather
target triple = "spir64-unknown-unknown"

define spir_func <2 x i32> @f(ptr addrspace(1) %base, <2 x i64> %indices, <2 x i1> %mask) {
  %from = getelementptr i32, ptr addrspace(1) %base, <2 x i64> %indices
  %v = call <2 x i32> @llvm.masked.gather(<2 x ptr addrspace(1)> align 4 %from, <2 x i1> %mask, <2 x i32> zeroinitializer)
  ret <2 x i32> %v
}
