; about: A debug record uses the width conversion that optimisation leaves behind, which must not stop translation.
; warns: appear as optimised out
; flags:
; in: 00001234
; out: 00001235
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
entry:
  %x = load i32, ptr addrspace(1) %in, align 4, !dbg !8
    #dbg_value(i32 %x, !6, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 16, DW_ATE_unsigned, DW_OP_stack_value), !8)
  %y = add i32 %x, 1, !dbg !8
  store i32 %y, ptr addrspace(1) %out, align 4, !dbg !8
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !9}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "narrow.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "test", scope: !1, file: !1, line: 1, type: !4, scopeLine: 1, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{null}
!6 = !DILocalVariable(name: "low", scope: !3, file: !1, line: 2, type: !7)
!7 = !DIBasicType(name: "ushort", size: 16, encoding: DW_ATE_unsigned)
!8 = !DILocation(line: 2, column: 3, scope: !3)
!9 = !{i32 7, !"Dwarf Version", i32 5}
