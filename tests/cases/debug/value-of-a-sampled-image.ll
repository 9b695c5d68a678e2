; about: A debug instruction may not use a sampled image.
; warns: the values of some variables
; flags: --spirv-max-version=1.3
target triple = "spirv64-unknown-unknown"
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!3}
!9 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !DISubroutineType(types: !{null}), unit: !2, spFlags: DISPFlagDefinition)
!25 = !DILocalVariable(name: "v", scope: !9, file: !1, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
declare spir_func target("spirv.SampledImage", void, 1, 0, 1, 0, 0, 0, 0) @_Z20__spirv_SampledImagePU3AS133__spirv_Image__void_1_0_1_0_0_0_0PU3AS115__spirv_Sampler(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0), target("spirv.Sampler"))
define weak_odr ccc void @f4() !dbg !9 {
b0:
  %v17 = alloca target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0), align 4, !dbg !DILocation(line: 1, column: 1, scope: !9)
  %v18 = load target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0), ptr %v17, !dbg !DILocation(line: 3, column: 1, scope: !9)
  %v19 = load target("spirv.Sampler"), ptr %v17, !dbg !DILocation(line: 1, column: 1, scope: !9)
  %v20 = call spir_func target("spirv.SampledImage", void, 1, 0, 1, 0, 0, 0, 0) @_Z20__spirv_SampledImagePU3AS133__spirv_Image__void_1_0_1_0_0_0_0PU3AS115__spirv_Sampler(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0) %v18, target("spirv.Sampler") %v19), !dbg !DILocation(line: 3, column: 1, scope: !9)
  #dbg_value(target("spirv.SampledImage", void, 1, 0, 1, 0, 0, 0, 0) %v20, !25, !DIExpression(), !DILocation(line: 1, column: 1, scope: !9))
  unreachable
}
