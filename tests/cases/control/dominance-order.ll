; about: A block comes after the blocks that dominate it, and one that cannot be reached is left out.
; has: (?s)%first = OpLabel.*%second = OpLabel
; lacks: %dead
; in: 4
; out: a
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %first
second:
  %result = phi i32 [ %double, %first ], [ %double, %first ], [ 0, %dead ]
  store i32 %result, ptr addrspace(1) %out
  ret void
dead:
  br label %second
first:
  %x = load i32, ptr addrspace(1) %in
  %next = add i32 %x, 1
  %double = mul i32 %next, 2
  %odd = trunc i32 %x to i1
  br i1 %odd, label %second, label %second
}
