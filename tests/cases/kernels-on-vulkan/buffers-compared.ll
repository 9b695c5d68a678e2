; about: Only device addresses can say whether two arguments are one buffer.
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
; warns: --device-addresses
target triple = "spir64-unknown-unknown"

define spir_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %same = icmp eq ptr addrspace(1) %out, %in
  %word = zext i1 %same to i32
  store i32 %word, ptr addrspace(1) %out
  ret void
}
