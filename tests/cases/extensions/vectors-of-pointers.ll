; flags: --spirv-ext=+SPV_INTEL_masked_gather_scatter
; has: OpTypeVector %_ptr_CrossWorkgroup_\w+ 2
; ir-has: store <2 x ptr addrspace\(4\)>
target triple = "spir64-unknown-unknown"

@word = addrspace(1) global i32 0

define spir_func <2 x i1> @f(ptr %slot, ptr addrspace(1) %p, <2 x i64> %addresses, i1 %c, i32 %i) {
  store float 1.0, ptr addrspace(1) %p
  %pair = insertelement <2 x ptr addrspace(1)> <ptr addrspace(1) @word, ptr addrspace(1) null>, ptr addrspace(1) %p, i32 1
  %others = inttoptr <2 x i64> %addresses to <2 x ptr addrspace(1)>
  %mixed = shufflevector <2 x ptr addrspace(1)> %pair, <2 x ptr addrspace(1)> %others, <2 x i32> <i32 1, i32 2>
  %chosen = select i1 %c, <2 x ptr addrspace(1)> %mixed, <2 x ptr addrspace(1)> %pair
  %one = extractelement <2 x ptr addrspace(1)> %chosen, i32 %i
  store i16 1, ptr addrspace(1) %one
  %changed = insertelement <2 x ptr addrspace(1)> %chosen, ptr addrspace(1) @word, i32 %i
  %generic = addrspacecast <2 x ptr addrspace(1)> %changed to <2 x ptr addrspace(4)>
  store <2 x ptr addrspace(4)> %generic, ptr %slot
  %same = icmp eq <2 x ptr addrspace(1)> %pair, %others
  ret <2 x i1> %same
}
