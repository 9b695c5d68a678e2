; lacks: OpIAdd
target triple = "spir64-unknown-unknown"
define i24 @f(i24 %x) {
entry:
  br label %done
dead:
  %self = add i24 %self, 1
  br label %done
done:
  %result = phi i24 [ %x, %entry ], [ %self, %dead ]
  ret i24 %result
}
