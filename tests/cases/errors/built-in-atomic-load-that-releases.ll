; expect: error OpAtomicLoad release
target triple = "spir64-unknown-unknown"

declare spir_func i32 @__spirv_AtomicLoad(ptr addrspace(1), i32, i32)

define spir_func void @run(ptr addrspace(1) %p0, i32 %p1, i32 %p2) {
  call spir_func i32 @__spirv_AtomicLoad(ptr addrspace(1) %p0, i32 1, i32 4)
  ret void
}
