; about: The default joins a case that has a phi. PoCL can abort on one that is unreachable.
; lacks: OpUnreachable
; in: 5 7
; out: 7
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %key = load i32, ptr addrspace(1) %in
  %next = getelementptr i32, ptr addrspace(1) %in, i64 1
  %value = load i32, ptr addrspace(1) %next
  switch i32 %key, label %never [ i32 0, label %other
                                  i32 5, label %join
                                  i32 6, label %join ]
never:
  unreachable
other:
  br label %join
join:
  %result = phi i32 [ 1, %other ], [ %value, %entry ], [ %value, %entry ]
  store i32 %result, ptr addrspace(1) %out
  ret void
}
