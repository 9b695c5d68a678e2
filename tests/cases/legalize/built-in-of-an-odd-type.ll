; expect: error __spirv_GroupBroadcast SPV_INTEL_arbitrary_precision_integers
target triple = "spir64-unknown-unknown"
declare i24 @__spirv_GroupBroadcast(i32, i24, i64)
define i24 @f(i24 %x) {
  %y = call i24 @__spirv_GroupBroadcast(i32 2, i24 %x, i64 0)
  ret i24 %y
}
