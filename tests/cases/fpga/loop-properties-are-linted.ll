; flags: --spirv-ext=+all
; warns: did you mean `llvm.loop.max_concurrency.count`?
; warns: has `llvm.loop.ii.count` twice
; warns: no access has its !llvm.index.group
; has: OpLoopMerge \S+ \S+ InitiationInterval\w*\|LoopCoalesce\w* 2 3$
target triple = "spir64-unknown-unknown"
define void @f(i1 %again) {
entry:
  br label %loop
loop:
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  ret void
}
!0 = distinct !{!0, !1, !2, !3, !4, !5, !6}
!1 = !{!"llvm.loop.ii.count", i32 2}
!2 = !{!"llvm.loop.ii.count", i32 5}
!3 = !{!"llvm.loop.coalesce.count", i32 3}
!4 = !{!"llvm.loop.coalesce.enable"}
!5 = !{!"llvm.loop.max_concurency.count", i32 1}
!6 = !{!"llvm.loop.parallel_access_indices", !7}
!7 = distinct !{}
