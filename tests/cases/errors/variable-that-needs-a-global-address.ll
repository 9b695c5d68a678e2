; expect: error no cast between the address spaces
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pair = alloca [2 x i32], align 4, addrspace(1)
  store ptr addrspace(1) %pair, ptr addrspace(1) %out, align 8
  ret void
}
