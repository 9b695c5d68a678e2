; about: A shader gets the non-semantic set, and a negative enumerator does not make it need 64-bit integers.
; device: vulkan
; has: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
; has: DebugLine %\d+ %uint_2 %uint_2 %uint_3 %uint_3
; lacks: Int64
; ir-has: DIEnumerator\(name: "Behind", value: -1\)
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() #0 !dbg !3 {
  ret void, !dbg !5
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, emissionKind: FullDebug, enums: !{!6})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "main", file: !2, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Side", file: !2, line: 1, baseType: !4, size: 32, elements: !{!DIEnumerator(name: "Behind", value: -1)})
