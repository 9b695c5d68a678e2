; A typedef stands for itself, so it has no size to check a fragment against. LLVM's verifier would never return.
; warns: the debug information is broken
; has: OpStore
; lacks: DebugInfo
target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, i16 %part) !dbg !3 {
    #dbg_value(i16 %part, !4, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !7)
  store i32 1, ptr addrspace(1) %out, !dbg !7
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "test", file: !1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "x", scope: !3, type: !8)
!7 = !DILocation(line: 2, scope: !3)
!8 = distinct !DIDerivedType(tag: DW_TAG_typedef, name: "self", baseType: !8)
