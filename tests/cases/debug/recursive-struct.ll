; about: A struct names its members ahead, and a pointer with no address space gets the class Function.
; has: DebugTypePointer %\d+ Function
; lacks: FlagFwdDecl
; ir-has: DW_TAG_member, name: "next",.* size: 64, offset: 64
; ir-lacks: DIFlagFwdDecl
; ir-lacks: (?s)name: "Node".*name: "Node"
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) !dbg !3 {
  %v = alloca [64 x i8], align 8
  #dbg_declare(ptr %v, !6, !DIExpression(), !5)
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
!6 = !DILocalVariable(name: "v", scope: !3, file: !2, line: 2, type: !7)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !2, line: 1, size: 128, elements: !{!8, !9})
!8 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !7, file: !2, line: 1, baseType: !4, size: 32)
!9 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !7, file: !2, line: 1, baseType: !10, size: 64, offset: 64)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
