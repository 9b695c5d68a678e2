; about: The address comes back from a short-lived holder, and an exchange then hands it to the next round.
; expect: error alloca loop
target triple = "spir64-unknown-unknown"
define void @f(i1 %again, ptr %head) {
entry:
  %holder = alloca ptr
  br label %loop
loop:
  %node = alloca ptr
  store ptr %node, ptr %holder
  %same = load ptr, ptr %holder
  %previous = atomicrmw xchg ptr %head, ptr %same monotonic
  store ptr %previous, ptr %node
  br i1 %again, label %loop, label %done
done:
  ret void
}
