; about: A variable whose expression the specification has no operations for is optimised out.
; warns: appear as optimised out
; has: DebugOperation PlusUconst 4
; ir-has: dbg_value\(i32 %a, !\d+, !DIExpression\(DW_OP_plus_uconst, 4, DW_OP_stack_value\)
; ir-has: dbg_value\(i32 %a, !\d+, !DIExpression\(DW_OP_LLVM_fragment, 32, 32\)
; ir-has: (dbg_value\(i32 (undef|poison), .*\n *#?){2}
; ir-lacks: DW_OP_mul
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(i32 %a, i32 %b) !dbg !3 {
  #dbg_value(i32 %a, !6, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !5)
  #dbg_value(i32 %a, !7, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !5)
  #dbg_value(i32 %a, !8, !DIExpression(DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value), !5)
  #dbg_value(!DIArgList(i32 %a, i32 %b), !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !5)
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !DILocalVariable(name: "next", scope: !3, file: !2, line: 2, type: !4)
!7 = !DILocalVariable(name: "wide", scope: !3, file: !2, line: 2, type: !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed))
!8 = !DILocalVariable(name: "triple", scope: !3, file: !2, line: 2, type: !4)
!9 = !DILocalVariable(name: "sum", scope: !3, file: !2, line: 2, type: !4)
