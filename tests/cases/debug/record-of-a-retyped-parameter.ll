; about: The function is replaced by one with a legal signature, and no record may name the old parameter.
target triple = "spir"
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!3}
!8 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !DISubroutineType(types: !{null}), unit: !2, spFlags: DISPFlagDefinition)
!20 = !DILocalVariable(name: "v", scope: !8, file: !1, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
define ccc nonnull ptr addrspace(1) @f4([3 x <2 x i48>] %p0, ptr addrspace(1) noalias noundef readonly %p1) !dbg !8 {
b0:
  #dbg_value([3 x <2 x i48>] %p0, !20, !DIExpression( DW_OP_LLVM_fragment, 0, 8), !DILocation(line: 3, column: 1, scope: !8))
  unreachable
}
