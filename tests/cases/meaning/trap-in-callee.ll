; about: A trap two calls deep stops the work-item, though its function is exported, returns a value and is `noreturn`.
; in: 00000001 00000009
; out: 00000002 00000007 cdcdcdcd cdcdcdcd
target triple = "spir64-unknown-unknown"

define internal spir_func void @fail(ptr addrspace(1) %out) noreturn noinline {
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 7, ptr addrspace(1) %second, align 4
  call void @llvm.trap()
  unreachable
}

define spir_func i32 @doubled(ptr addrspace(1) %out, i32 %x) noinline {
entry:
  %bad = icmp ugt i32 %x, 3
  br i1 %bad, label %fail, label %fine
fail:
  call spir_func void @fail(ptr addrspace(1) %out) noreturn
  unreachable
fine:
  %twice = shl i32 %x, 1
  ret i32 %twice
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %small = load i32, ptr addrspace(1) %in, align 4
  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %large = load i32, ptr addrspace(1) %in1, align 4
  %a = call spir_func i32 @doubled(ptr addrspace(1) %out, i32 %small)
  store i32 %a, ptr addrspace(1) %out, align 4
  %b = call spir_func i32 @doubled(ptr addrspace(1) %out, i32 %large)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %b, ptr addrspace(1) %out2, align 4
  ret void
}
