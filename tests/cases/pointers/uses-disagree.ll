; about: The callee's body fixes its type, and only the use that disagrees is cast.
; has: %y = OpFunctionParameter %_ptr_CrossWorkgroup_float
; has: OpBitcast %_ptr_CrossWorkgroup_float %out
; lacks: (?s)OpBitcast.*OpBitcast
; out: 3f800000 7
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 7, ptr addrspace(1) %second
  call void @use(ptr addrspace(1) %out)
  ret void
}

define internal void @use(ptr addrspace(1) %y) {
  store float 1.0, ptr addrspace(1) %y
  ret void
}
