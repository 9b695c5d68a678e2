; expect: error UniformConstant read run
target triple = "spir64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(2) %table) {
  store i32 1, ptr addrspace(2) %table
  ret void
}
