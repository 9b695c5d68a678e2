; about: PoCL's reader crashes on a macro.
; warns: --spirv-debug-macros
; lacks: DebugMacro
; out: 00000001
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store i32 1, ptr addrspace(1) %out
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug, macros: !{!3})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "k.cl", directory: "/src")
!3 = !DIMacro(type: DW_MACINFO_define, name: "SIZE", value: "4")
