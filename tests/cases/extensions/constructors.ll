; flags: --spirv-ext=+SPV_INTEL_function_pointers
; has: LinkageAttributes "llvm.global_ctors"
; has: OpConstantFunctionPointerINTEL %\w+ %start
; ir-has: @llvm.global_ctors = appending .*i32 7, ptr @start
target triple = "spir64-unknown-unknown"

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr null }]

define internal spir_func void @start() {
  ret void
}
