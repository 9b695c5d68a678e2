; about: An argument has a sign only if its type has, and the members of a pack stand in its place.
; has: DebugTypeTemplate( %\d+){7}$
; ir-has: DITemplateTypeParameter\(name: "T"
; ir-has: name: "Shift", .* value: i64 -3\)
; ir-has: name: "Wraps", .* value: i32 1\)
; ir-has: name: "Limit", .* value: i32 200\)
; ir-has: DITemplateTypeParameter\(name: "First"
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
!7 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Box", file: !2, line: 1, size: 8, elements: !{}, templateParams: !{!8, !9, !10, !11, !12, !13})
!8 = !DITemplateTypeParameter(name: "T", type: !4)
!9 = !DITemplateValueParameter(name: "Shift", type: !4, value: i32 -3)
!10 = !DITemplateValueParameter(name: "Wraps", type: !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean), value: i1 true)
!11 = !DITemplateValueParameter(name: "Limit", type: !DIBasicType(name: "uchar", size: 8, encoding: DW_ATE_unsigned_char), value: i8 200)
!12 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Rest", value: !{!DITemplateTypeParameter(name: "First", type: !4)})
!13 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "Store", value: !"Array")
