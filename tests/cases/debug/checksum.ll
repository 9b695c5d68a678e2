; about: A checksum is the text of a second DebugSource, since a validator checks each line against the text of its own.
; has: OpString "//__CSK_MD5:0123456789abcdef0123456789abcdef"
; has: DebugSource %\d+ %\d+\n.* DebugSource %\d+$
; ir-has: filename: "k.cl", directory: "/src", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef"\)
; ir-has: DILocation\(line: 2, column: 3
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) !dbg !3 {
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
