; about: SPIR-V forbids a phi of this type.
; expect: error sampled
; flags: --spirv-max-version=1.3
target triple = "spir"
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!7 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !DISubroutineType(types: !{null}), unit: !2, spFlags: DISPFlagDefinition)
define spir_kernel void @f4(half %p0) mustprogress !dbg !7 {
b0:
  %v12 = alloca target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0), !dbg !DILocation(line: 1, column: 1, scope: !7)
  %v16 = alloca i32, !dbg !DILocation(line: 1, column: 1, scope: !7)
  %v13 = load target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0), ptr %v12, !dbg !DILocation(line: 1, column: 1, scope: !7)
  %v17 = load i32, ptr %v16, !dbg !DILocation(line: 3, column: 1, scope: !7)
  switch i32 %v17, label %b1 [ i32 0, label %b2 i32 -1, label %b3 ]
b1:
  br label %b2
b2:
  %phi23 = phi target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) [ %v13, %b0 ], [ %v13, %b1 ], [ %v13, %b3 ]
  unreachable
b3:
  switch i32 %v17, label %b4 [ i32 0, label %b2 i32 -1, label %b1 i32 2, label %b3 i32 3, label %b4 ]
b4:
  unreachable
}
