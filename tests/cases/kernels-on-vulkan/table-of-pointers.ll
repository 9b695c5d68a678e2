; about: A table that only another table points to keeps its contents.
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
; in: 1
; out: 16
target triple = "spir64-unknown-unknown"

@numbers = addrspace(2) constant [2 x i32] [i32 21, i32 22]
@inner = addrspace(2) constant [2 x ptr addrspace(2)] [ptr addrspace(2) @numbers, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @numbers, i64 4)]
@outer = addrspace(2) constant [2 x ptr addrspace(2)] [ptr addrspace(2) null, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @inner, i64 8)]

define spir_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index = load i32, ptr addrspace(1) %in
  %slot = getelementptr ptr addrspace(2), ptr addrspace(2) @outer, i32 %index
  %row = load ptr addrspace(2), ptr addrspace(2) %slot
  %pointer = load ptr addrspace(2), ptr addrspace(2) %row
  %value = load i32, ptr addrspace(2) %pointer
  store i32 %value, ptr addrspace(1) %out
  ret void
}
