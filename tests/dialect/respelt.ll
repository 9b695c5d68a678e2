; Everything that `-r` can write and that has an older spelling.
target triple = "spir64-unknown-unknown"

@table = addrspace(1) global [4 x i32] [i32 10, i32 20, i32 30, i32 40]
@third = addrspace(1) global ptr addrspace(1) getelementptr inbounds ([4 x i32], ptr addrspace(1) @table, i64 0, i64 2)
@beyond = addrspace(1) global ptr addrspace(1) getelementptr ([4 x i32], ptr addrspace(1) @table, i64 3, i64 1)
@keywords = addrspace(1) constant [32 x i8] c"captures(none) splat (i32 1) \22;("

define spir_func i32 @first(ptr noalias byval(i32) captures(none) %"captures(none)") {
  %value = load i32, ptr %"captures(none)"
  ret i32 %value
}

define spir_func i32 @lifetimes(i32 %value) {
  %triple = alloca [3 x i32]
  call void @llvm.lifetime.start.p0(ptr %triple)
  store i32 %value, ptr %triple
  %copy = call spir_func i32 @first(ptr byval(i32) %triple)
  call void @llvm.lifetime.end.p0(ptr %triple)
  ret i32 %copy
}

define spir_func <3 x i32> @splats(<3 x i32> %a, <2 x float> %b, ptr %out) {
  %half = fmul <2 x float> %b, splat (float 0.5)
  store <2 x float> %half, ptr %out
  %splat = add <3 x i32> %a, splat (i32 7)
  ret <3 x i32> %splat
}

define spir_func void @masked(<4 x ptr addrspace(1)> %from, <4 x ptr addrspace(1)> %to, <4 x i1> %mask) {
  %v = call <4 x i32> @llvm.masked.gather(<4 x ptr addrspace(1)> align 8 %from, <4 x i1> %mask, <4 x i32> zeroinitializer)
  call void @llvm.masked.scatter(<4 x i32> %v, <4 x ptr addrspace(1)> align 4 %to, <4 x i1> %mask)
  ret void
}

define spir_func i32 @stack(i64 %count) {
  %mark = call ptr @llvm.stacksave()
  %array = alloca i32, i64 %count
  %value = load i32, ptr %array
  call void @llvm.stackrestore(ptr %mark)
  %reversed = call i32 @llvm.bitreverse.i32(i32 %value)
  ret i32 %reversed
}

define spir_func i32 @pure(ptr %p) memory(read) {
  %value = load i32, ptr %p
  ret i32 %value
}
