; flags: --spirv-allow-unknown-intrinsics
; has: LinkageAttributes "llvm.readcyclecounter" Import
; has: LinkageAttributes "llvm.genx.lane.id" Import
; has: OpExtInst %uint %\w+ s_abs
; ir-has: call .*@llvm.genx.lane.id\(\)
target triple = "spir64-unknown-unknown"

declare i32 @llvm.genx.lane.id()

define spir_func i32 @f() {
  %time = call i64 @llvm.readcyclecounter()
  %lane = call i32 @llvm.genx.lane.id()
  %size = call i32 @llvm.abs(i32 %lane, i1 false)
  ret i32 %size
}
