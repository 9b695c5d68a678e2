; has: OpExecutionMode %release Finalizer
; ir-has: @llvm.global_dtors = appending .* ptr @release
; ir-lacks: global_ctors
target triple = "spir64-unknown-unknown"

@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @release, ptr null }]

define spir_kernel void @release() {
  ret void
}
