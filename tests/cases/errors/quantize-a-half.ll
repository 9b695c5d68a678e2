; about: OpQuantizeToF16 takes 32-bit floats.
; expect: error 32-bit
; flags: --spirv-max-version=1.6
; device: vulkan
target triple = "spirv-unknown-vulkan1.1-compute"
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!3}
!5 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !DISubroutineType(types: !{null}), unit: !2, spFlags: DISPFlagDefinition)
declare spir_func half @__spirv_QuantizeToF16(half)
define ccc void @f4() memory(read) "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" !vec_type_hint !{<4 x float> poison, i32 0} !dbg !5 {
b0:
  %v6 = alloca half, align 4, !dbg !DILocation(line: 1, column: 1, scope: !5)
  %v7 = load half, ptr %v6, !dbg !DILocation(line: 0, column: 1, scope: !5)
  %v8 = call spir_func half @__spirv_QuantizeToF16(half %v7), !dbg !DILocation(line: 1, column: 1, scope: !5)
  unreachable
}
