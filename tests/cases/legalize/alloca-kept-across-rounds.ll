; expect: error alloca loop
target triple = "spir64-unknown-unknown"
define i32 @f(i1 %again) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %previous, ptr %node
  br i1 %again, label %loop, label %done
done:
  ret i32 0
}
