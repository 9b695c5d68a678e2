; about: A pointee is found through a stack slot and two calls, so nothing is cast.
; has: %p = OpFunctionParameter %_ptr_CrossWorkgroup_float
; lacks: OpBitcast
target triple = "spir64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %p, ptr %slot
  %q = load ptr addrspace(1), ptr %slot
  %r = call ptr addrspace(1) @pass(ptr addrspace(1) %q)
  call void @use(ptr addrspace(1) %r)
  ret void
}

define internal ptr addrspace(1) @pass(ptr addrspace(1) %x) {
  ret ptr addrspace(1) %x
}

define internal void @use(ptr addrspace(1) %y) {
  store float 1.0, ptr addrspace(1) %y
  ret void
}
