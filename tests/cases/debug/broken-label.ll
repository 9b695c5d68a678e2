; about: LLVM upgrades these calls to records that its verifier crashes on.
; warns: the debug information is broken or outdated, and is left out
; lacks: DebugInfo|OpLine
target triple = "spir64-unknown-unknown"

define spir_kernel void @test() {
  call void @llvm.dbg.label(metadata !"x")
  call void @llvm.dbg.label(metadata !{})
  ret void
}

declare void @llvm.dbg.label(metadata)
