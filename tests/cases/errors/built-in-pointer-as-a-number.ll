; expect: error OpBitwiseXor integers run
target triple = "spir64-unknown-unknown"

declare spir_func ptr addrspace(4) @__spirv_BitwiseXor(ptr addrspace(4), ptr addrspace(4))

define spir_func void @run(ptr addrspace(4) %p0, ptr addrspace(4) %p1) {
  call spir_func ptr addrspace(4) @__spirv_BitwiseXor(ptr addrspace(4) %p0, ptr addrspace(4) %p1)
  ret void
}
