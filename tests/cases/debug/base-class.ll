; about: A base class keeps its offset.
; has: DebugTypeInheritance
; ir-has: DW_TAG_inheritance, .* offset: 32
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) !dbg !3 {
  %v = alloca [64 x i8], align 8
  #dbg_declare(ptr %v, !6, !DIExpression(), !5)
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !DILocalVariable(name: "v", scope: !3, file: !2, line: 2, type: !7)
!7 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Square", file: !2, line: 1, size: 64, elements: !{!8})
!8 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !7, baseType: !9, offset: 32)
!9 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", file: !2, line: 1, size: 32, elements: !{})
