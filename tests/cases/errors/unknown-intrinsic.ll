; expect: error llvm.get.dynamic.area.offset `f` %now clock.cl:7
target triple = "spir64-unknown-unknown"

define i64 @f() !dbg !3 {
  %now = call i64 @llvm.get.dynamic.area.offset.i64(), !dbg !4
  ret i64 %now
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "clock.cl", directory: ".")
!3 = distinct !DISubprogram(name: "f", unit: !1, file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 7, scope: !3)
