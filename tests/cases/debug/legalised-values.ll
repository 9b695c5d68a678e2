; about: What replaces an instruction has its line, and a variable follows the parts of its value.
; in: 00000003
; out: 00000009
; ir-has: mul i64 .*!dbg
; ir-lacks: ^  %\S+ = (mul|and|load|zext|trunc|select) [^!]*$
; ir-has: DILocation\(line: 7,
; ir-has: dbg_value\(i64 %\S+, !\d+, !DIExpression\(\)
; ir-has: dbg_value\(i64 %\S+, !\d+, !DIExpression\(.*DW_OP_xderef, DW_OP_LLVM_fragment, 0, 64\)
; ir-has: dbg_value\(i64 \S+, !\d+, !DIExpression\(.*DW_OP_xderef, DW_OP_LLVM_fragment, 64, 64\)
; ir-has: dbg_value\(i32 %\S+, !\d+, !DIExpression\(DW_OP_LLVM_fragment, 128, 32\)
; ir-has: @same\(.*\n.* = and i64 .*\n +#dbg_value\(i64 %
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  %x = load i32, ptr addrspace(1) %in, !dbg !5
  %narrow = zext i32 %x to i33, !dbg !5
  %square = mul i33 %narrow, %narrow, !dbg !DILocation(line: 7, scope: !3)
  #dbg_value(i33 %square, !6, !DIExpression(), !5)
  %wide = sext i33 %square to i128, !dbg !5
  #dbg_value(i128 %wide, !7, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !5)
  %low = trunc i128 %wide to i32, !dbg !5
  %lanes = insertelement <5 x i32> zeroinitializer, i32 %low, i32 4, !dbg !5
  #dbg_value(<5 x i32> %lanes, !8, !DIExpression(), !5)
  %last = extractelement <5 x i32> %lanes, i32 4, !dbg !5
  store i32 %last, ptr addrspace(1) %out, !dbg !5
  ret void, !dbg !5
}

define spir_func i33 @same(i33 %given) !dbg !10 {
  #dbg_value(i33 %given, !11, !DIExpression(), !12)
  ret i33 %given, !dbg !12
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !DILocalVariable(name: "square", scope: !3, file: !2, line: 2, type: !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed))
!7 = !DILocalVariable(name: "wide", scope: !3, file: !2, line: 2, type: !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed))
!8 = !DILocalVariable(name: "lanes", scope: !3, file: !2, line: 2, type: !9)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 160, flags: DIFlagVector, elements: !{!DISubrange(count: 5)})
!10 = distinct !DISubprogram(name: "same", file: !2, line: 9, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocalVariable(name: "given", arg: 1, scope: !10, file: !2, line: 9, type: !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed))
!12 = !DILocation(line: 9, scope: !10)
