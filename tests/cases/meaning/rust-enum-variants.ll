; about: The variants of a Rust enumeration have no form in this format, and the warning must say that they are lost.
; warns: variant
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_func void @inspect(ptr %value) !dbg !3 {
    #dbg_declare(ptr %value, !6, !DIExpression(), !10)
  ret void, !dbg !10
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "lib.rs", directory: ".")
!3 = distinct !DISubprogram(name: "inspect", scope: !2, file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{null}
!6 = !DILocalVariable(name: "value", scope: !3, file: !2, line: 1, type: !7)
!8 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!10 = !DILocation(line: 2, scope: !3)
!7 = !DICompositeType(tag: DW_TAG_structure_type, name: "Reading", file: !2, size: 64, elements: !{!9}, identifier: "reading")
!9 = distinct !DICompositeType(tag: DW_TAG_variant_part, scope: !7, file: !2, size: 64, elements: !{!11, !12}, discriminator: !13)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "Missing", scope: !9, file: !2, baseType: !8, size: 32, offset: 32, extraData: i32 0)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "Level", scope: !9, file: !2, baseType: !8, size: 32, offset: 32, extraData: i32 1)
!13 = !DIDerivedType(tag: DW_TAG_member, scope: !7, file: !2, baseType: !8, size: 32, flags: DIFlagArtificial)
