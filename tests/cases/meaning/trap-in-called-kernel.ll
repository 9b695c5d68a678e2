; about: A kernel that traps in the middle of a block also stops the kernel that calls it.
; in: 00000000
; out: 00000001 cdcdcdcd
target triple = "spir64-unknown-unknown"

define spir_kernel void @inner(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  store i32 1, ptr addrspace(1) %out, align 4
  call void @llvm.ubsantrap(i8 3)
  store i32 2, ptr addrspace(1) %out, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @inner(ptr addrspace(1) %out)
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 3, ptr addrspace(1) %second, align 4
  ret void
}

!0 = !{i32 1, i32 1, i32 1}
