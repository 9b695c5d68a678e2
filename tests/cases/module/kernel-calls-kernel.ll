; about: SPIR-V forbids calling an entry point, so the kernel that is called gets a wrapper.
; has: OpEntryPoint Kernel %\w+ "inner"
; out: 5
target triple = "spir64-unknown-unknown"

define spir_kernel void @inner(ptr addrspace(1) %out) {
  store i32 5, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_kernel void @inner(ptr addrspace(1) %out)
  ret void
}
