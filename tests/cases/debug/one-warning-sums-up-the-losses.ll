; about: A typedef of a long vector becomes an array, and an import is left out, as in any C++. The rest is reported.
; warns: OpenCL.DebugInfo.100 cannot hold all of the debug information: complex numbers, strings and other such types; the lower bounds of arrays
; warns: --spirv-debug-info-version=nonsemantic-shader-200 keeps more
; has: DebugTypeArray %\d+ %uint_8
; lacks: DebugTypedef|DebugTypeVector|DebugImportedEntity
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) !dbg !3 {
  %v = alloca [64 x i8], align 8
  #dbg_declare(ptr %v, !6, !DIExpression(), !5)
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug, imports: !{!9})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !DILocalVariable(name: "v", scope: !3, file: !2, line: 2, type: !7)
!7 = !DIDerivedType(tag: DW_TAG_typedef, name: "int8", file: !2, line: 1, baseType: !8)
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 256, flags: DIFlagVector, elements: !{!DISubrange(count: 8, lowerBound: 1)})
!9 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !DINamespace(name: "maths", scope: null), file: !2, line: 1)
