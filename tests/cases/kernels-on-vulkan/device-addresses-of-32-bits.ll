; about: A pointer from a buffer is a device address, which has 64 bits.
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
; expect: error spir64
target triple = "spir-unknown-unknown"

define spir_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pointer = load ptr addrspace(1), ptr addrspace(1) %in
  store i32 1, ptr addrspace(1) %pointer
  ret void
}
