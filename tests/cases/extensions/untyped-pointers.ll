; flags: --spirv-ext=+SPV_KHR_untyped_pointers
; has: OpTypeUntypedPointerKHR CrossWorkgroup
; has: %local = OpUntypedVariableKHR %\w+ Function %pair
; has: %field = OpUntypedInBoundsPtrAccessChainKHR %\w+ %pair %p %i %uint_1
; has: %s = OpFunctionParameter %_ptr_Function_pair
; has: OpAtomicIAdd
; ir-has: getelementptr inbounds %pair, ptr addrspace\(1\) %p, i64 %i, i32 1
; ir-has: ptr byval\(%pair\)
target triple = "spir64-unknown-unknown"

%pair = type { i32, float }

@count = addrspace(1) global i32 0
@address = addrspace(1) global ptr addrspace(1) @count

define spir_func float @second(ptr byval(%pair) %s) {
  %at = getelementptr %pair, ptr %s, i32 0, i32 1
  %v = load float, ptr %at
  ret float %v
}

define spir_kernel void @k(ptr addrspace(1) %p, i64 %i) {
  %local = alloca %pair
  call void @llvm.lifetime.start(ptr %local)
  call void @llvm.memcpy(ptr %local, ptr addrspace(1) %p, i64 8, i1 false)
  %v = call spir_func float @second(ptr byval(%pair) %local)
  %field = getelementptr inbounds %pair, ptr addrspace(1) %p, i64 %i, i32 1
  store float %v, ptr addrspace(1) %field
  %entry = getelementptr ptr addrspace(1), ptr addrspace(1) @address, i64 %i
  store ptr addrspace(1) %p, ptr addrspace(1) %entry
  %generic = addrspacecast ptr addrspace(1) @count to ptr addrspace(4)
  %old = atomicrmw add ptr addrspace(4) %generic, i32 1 monotonic
  ret void
}
