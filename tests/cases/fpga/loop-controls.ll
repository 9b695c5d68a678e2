; flags: --spirv-ext=+all
; has: OpLoopMerge %done %loop InitiationIntervalALTERA\|LoopCoalesceALTERA\|NoFusionALTERA 2 0
; has: OpLoopControlINTEL 131072 5
target triple = "spir64-unknown-unknown"

define void @f(i1 %again) {
entry:
  br label %loop
loop:
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  br label %forever
forever:
  br label %forever, !llvm.loop !1
}

!0 = distinct !{!0, !{!"llvm.loop.fusion.disable"}, !{!"llvm.loop.coalesce.enable"}, !{!"llvm.loop.ii.count", i32 2}}
!1 = distinct !{!1, !{!"llvm.loop.max_concurrency.count", i32 5}}
