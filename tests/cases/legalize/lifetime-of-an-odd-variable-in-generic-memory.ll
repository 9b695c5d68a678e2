; has: OpVariable
target triple = "spir64-unknown-unknown"

define spir_kernel void @run() {
  %flag = alloca i1, addrspace(4)
  call void @llvm.lifetime.start(ptr addrspace(4) %flag)
  store i1 true, ptr addrspace(4) %flag
  ret void
}
