; flags: --spirv-debug-macros
; has: DebugMacroDef %\d+ 0 %\d+$
; has: DebugMacroDef %\d+ 4 %\d+ %\d+$
; has: DebugMacroUndef %\d+ 2 %\d+$
; ir-has: DW_MACINFO_define, name: "FROM_FLAG"\)
; ir-has: DW_MACINFO_define, line: 4, name: "NEXT\(x\)", value: "\(x \+ 1\)"
; ir-has: DW_MACINFO_undef, line: 2, name: "NEXT"\)
; ir-has: DIFile\(filename: "k.h"
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug, macros: !{!3, !4})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = !DIMacro(type: DW_MACINFO_define, name: "FROM_FLAG")
!4 = !DIMacroFile(file: !2, nodes: !{!5, !7, !8})
!5 = !DIMacroFile(line: 1, file: !DIFile(filename: "k.h", directory: "/src"), nodes: !{!6})
!6 = !DIMacro(type: DW_MACINFO_define, line: 4, name: "NEXT(x)", value: "(x + 1)")
!7 = !DIMacro(type: DW_MACINFO_undef, line: 2, name: "NEXT")
!8 = !DIMacro(type: DW_MACINFO_undef, line: 3, name: "NEVER_DEFINED")
