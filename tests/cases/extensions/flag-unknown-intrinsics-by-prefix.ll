; flags: --spirv-allow-unknown-intrinsics=llvm.other.,llvm.genx.
; expect: error llvm.get.dynamic.area.offset --spirv-allow-unknown-intrinsics
target triple = "spir64-unknown-unknown"

declare i32 @llvm.genx.lane.id()

define spir_func i64 @f() {
  %lane = call i32 @llvm.genx.lane.id()
  %offset = call i64 @llvm.get.dynamic.area.offset.i64()
  ret i64 %offset
}
