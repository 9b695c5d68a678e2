; flags: --spirv-allow-unknown-intrinsics=llvm.other.,llvm.genx.
; expect: error llvm.readcyclecounter --spirv-allow-unknown-intrinsics
target triple = "spir64-unknown-unknown"

declare i32 @llvm.genx.lane.id()

define spir_func i64 @f() {
  %lane = call i32 @llvm.genx.lane.id()
  %time = call i64 @llvm.readcyclecounter()
  ret i64 %time
}
