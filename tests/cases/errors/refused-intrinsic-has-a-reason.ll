; expect: error llvm.set.rounding floating-point environment
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  call void @llvm.set.rounding(i32 0)
  ret void
}
