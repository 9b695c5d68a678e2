; about: The class has a member of the enumeration's type, which is still written once.
; flags: --spirv-debug-info-version=nonsemantic-shader-100
; lacks: (?s)DebugTypeEnum.*DebugTypeEnum
; ir-has: DIEnumerator\(name: "Behind", value: -1\)
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) !dbg !3 {
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, emissionKind: FullDebug, enums: !{!6})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Side", scope: !7, file: !2, line: 1, baseType: !4, size: 32, elements: !{!DIEnumerator(name: "Behind", value: -1)})
!7 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Plane", file: !2, line: 1, size: 32, elements: !{!8})
!8 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !7, file: !2, line: 1, baseType: !6, size: 32)
