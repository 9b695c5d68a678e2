; about: Controls go from the latch to the header, even if that ends in a switch or the loop has no exit.
; has: OpLoopMerge %after %latch DependencyLength\|PartialCount 3 4
; has: OpLoopMerge %done %again DontUnroll
; has: OpLoopMerge %\d+ %forever Unroll
target triple = "spir64-unknown-unknown"

define void @counted(i32 %n) {
entry:
  br label %header
header:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %latch, label %after
latch:
  %next = add i32 %i, 1
  br label %header, !llvm.loop !0
after:
  ret void
}

define i32 @switched(i32 %n) {
entry:
  br label %top
top:
  switch i32 %n, label %done [ i32 1, label %again ]
again:
  br label %top, !llvm.loop !1
done:
  %r = phi i32 [ 1, %top ]
  ret i32 %r
}

define void @endless() {
entry:
  br label %forever
forever:
  br label %forever, !llvm.loop !2
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}, !{!"llvm.loop.ivdep.safelen", i32 3}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.enable"}}
