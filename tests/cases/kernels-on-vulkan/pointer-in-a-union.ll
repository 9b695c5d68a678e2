; about: The bytes of a pointer are read as an integer and written back, so the pointer must stay in its variable.
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
; in: 5 6 7
; out: 7
target triple = "spir64-unknown-unknown"

define spir_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %union = alloca { ptr addrspace(1) }
  store ptr addrspace(1) %in, ptr %union
  %address = load i64, ptr %union
  %further = add i64 %address, 8
  store i64 %further, ptr %union
  %pointer = load ptr addrspace(1), ptr %union
  %value = load i32, ptr addrspace(1) %pointer
  store i32 %value, ptr addrspace(1) %out
  ret void
}
