; about: Such a function may call, and be called by, one that has a description.
; ir-has: define spir_func void @plain\([^!]*$
; ir-has: define spir_func void @described\(.* !dbg
; ir-has: call spir_func void @plain\(.* !dbg
target triple = "spir64-unknown-unknown"

define spir_kernel void @test() {
  call spir_func void @described()
  ret void
}

define spir_func void @described() !dbg !3 {
  call spir_func void @plain()
  ret void, !dbg !5
}

define spir_func void @plain() {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "described", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
