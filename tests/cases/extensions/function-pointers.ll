; flags: --spirv-ext=+SPV_INTEL_function_pointers
; needs: SPV_INTEL_function_pointers
; has: OpConstantFunctionPointerINTEL %\w+ %twice
; has: %r = OpFunctionPointerCallINTEL %uint
; has: OpDecorate %twice ReferencedIndirectlyINTEL
; ir-has: %r = call spir_func i32 %\w+\(i32 %x\)
; ir-has: "referenced-indirectly"
target triple = "spir64-unknown-unknown"

@table = addrspace(1) constant [2 x ptr] [ptr @twice, ptr null]

define spir_func i32 @twice(i32 %x) "referenced-indirectly" {
  %y = shl i32 %x, 1
  ret i32 %y
}

define spir_func i32 @dispatch(i64 %i, i32 %x) {
  %slot = getelementptr ptr, ptr addrspace(1) @table, i64 %i
  %f = load ptr, ptr addrspace(1) %slot
  %r = call spir_func i32 %f(i32 %x)
  ret i32 %r
}
