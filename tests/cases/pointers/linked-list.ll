; about: A pointer that is loaded from itself has no finite type, and the walk still ends.
; has: OpPhi
target triple = "spir64-unknown-unknown"

define ptr addrspace(1) @last(ptr addrspace(1) %head) {
entry:
  br label %loop
loop:
  %node = phi ptr addrspace(1) [ %head, %entry ], [ %next, %loop ]
  %next = load ptr addrspace(1), ptr addrspace(1) %node
  %end = icmp eq ptr addrspace(1) %next, null
  br i1 %end, label %done, label %loop
done:
  ret ptr addrspace(1) %node
}
