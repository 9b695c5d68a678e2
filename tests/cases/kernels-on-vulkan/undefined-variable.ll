; about: Vulkan links nothing, so the variable would hold nothing.
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
; expect: error table defined
target triple = "spir64-unknown-unknown"

@table = external addrspace(2) constant i32

define spir_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %value = load i32, ptr addrspace(2) @table
  store i32 %value, ptr addrspace(1) %out
  ret void
}
