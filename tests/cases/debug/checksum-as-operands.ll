; about: Version 200 has operands for a checksum.
; flags: --spirv-debug-info-version=nonsemantic-shader-200
; expect: unvalidated
; lacks: __CSK_
; ir-has: checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef"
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
