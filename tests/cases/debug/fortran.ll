; about: Version 200 has modules, bounds, array descriptors and strings.
; flags: --spirv-debug-info-version=nonsemantic-shader-200
; expect: unvalidated
; ir-has: language: DW_LANG_Fortran95
; ir-has: DIModule\(.*name: "physics"
; ir-has: DISubrange\(lowerBound: -2, upperBound: 2\)
; ir-has: dataLocation: !DIExpression\(DW_OP_push_object_address, DW_OP_deref\)
; ir-has: upperBound: !DIExpression\(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref\)
; ir-has: DIStringType\(name: "character\(8\)", size: 64
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) !dbg !3 {
  %grid = alloca [64 x i8], align 8
  #dbg_declare(ptr %grid, !6, !DIExpression(), !5)
  #dbg_declare(ptr %grid, !9, !DIExpression(), !5)
  #dbg_declare(ptr %grid, !11, !DIExpression(), !5)
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0, scope: !8)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !DILocalVariable(name: "grid", scope: !3, file: !2, line: 2, type: !7)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 160, elements: !{!DISubrange(lowerBound: -2, upperBound: 2)})
!8 = !DIModule(scope: null, name: "physics", file: !2, line: 1)
!9 = !DILocalVariable(name: "field", scope: !3, file: !2, line: 2, type: !10)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), elements: !{!13})
!11 = !DILocalVariable(name: "title", scope: !3, file: !2, line: 2, type: !12)
!12 = !DIStringType(name: "character(8)", size: 64)
!13 = !DISubrange(lowerBound: 1, upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref))
