; Globals that hold pointers, with no names. One body stores, and another gives the pointee its type.
; in: 11 22
; out: 22 2a
; has: OpTypePointer CrossWorkgroup %_ptr_CrossWorkgroup_uint
; has: OpTypePointer CrossWorkgroup %_ptr_Generic_uint
; lacks: OpBitcast
target triple = "spir64"

@0 = internal addrspace(1) global ptr addrspace(1) null
@1 = internal addrspace(1) global ptr addrspace(4) null

define internal spir_func void @keep(ptr addrspace(1) %from, ptr addrspace(4) %to) {
  store ptr addrspace(1) %from, ptr addrspace(1) @0
  store ptr addrspace(4) %to, ptr addrspace(1) @1
  ret void
}

define internal spir_func i32 @second() {
  %from = load ptr addrspace(1), ptr addrspace(1) @0
  %next = getelementptr i32, ptr addrspace(1) %from, i64 1
  %value = load i32, ptr addrspace(1) %next
  ret i32 %value
}

define internal spir_func void @answer() {
  %to = load ptr addrspace(4), ptr addrspace(1) @1
  store i32 42, ptr addrspace(4) %to
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %last = getelementptr i32, ptr addrspace(1) %out, i64 1
  %generic = addrspacecast ptr addrspace(1) %last to ptr addrspace(4)
  call spir_func void @keep(ptr addrspace(1) %in, ptr addrspace(4) %generic)
  %value = call spir_func i32 @second()
  store i32 %value, ptr addrspace(1) %out
  call spir_func void @answer()
  ret void
}
