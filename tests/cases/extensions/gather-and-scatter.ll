; flags: --spirv-ext=+SPV_INTEL_masked_gather_scatter
; has: OpMaskedGatherINTEL %v4uint %\w+ 8 %mask
; has: OpMaskedScatterINTEL %v %\w+ 4 %mask
; ir-has: llvm.masked.gather.v4i32.v4p1\(<4 x ptr addrspace\(1\)> align 8
; ir-has: llvm.masked.scatter.v4i32.v4p1\(<4 x i32> %v, <4 x ptr addrspace\(1\)> align 4
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %base, <4 x i64> %indices, <4 x ptr addrspace(1)> %to, <4 x i1> %mask, <4 x i32> %rest) {
  %from = getelementptr i64, ptr addrspace(1) %base, <4 x i64> %indices
  %v = call <4 x i32> @llvm.masked.gather(<4 x ptr addrspace(1)> align 8 %from, <4 x i1> %mask, <4 x i32> %rest)
  call void @llvm.masked.scatter(<4 x i32> %v, <4 x ptr addrspace(1)> align 4 %to, <4 x i1> %mask)
  ret void
}
