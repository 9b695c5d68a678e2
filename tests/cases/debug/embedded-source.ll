; about: The text comes back without the checksum that follows it, and a place beyond the text is moved into it.
; flags: --spirv-debug-info-version=nonsemantic-shader-100
; has: ^line two\n//__CSK_MD5:
; ir-has: checksum: "0123456789abcdef0123456789abcdef", source: "line one\\0Aline two\\0A"
; ir-has: DILocation\(line: 2, column: 3,
; ir-lacks: line: 900
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) !dbg !3 {
  store i32 1, ptr addrspace(1) %out, !dbg !DILocation(line: 900, column: 70, scope: !3)
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "line one\0Aline two\0A")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
