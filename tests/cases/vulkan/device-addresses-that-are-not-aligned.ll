; Numbers that are not aligned, booleans, a fill, an overlapping copy and a copy from a variable.
; device: vulkan
; in: 33221100 77665544 bbaa9988
; out: 44332211 88776655 33221100 11003322 01ab3322 33221100 77665544
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@pushed = external addrspace(13) externally_initialized global { [32 x i32], ptr addrspace(5), ptr addrspace(5) }

define void @main() #0 {
  %local = alloca [2 x i32]
  %out = load ptr addrspace(5), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @pushed, i32 128)
  %in = load ptr addrspace(5), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @pushed, i32 136)
  %odd = getelementptr i8, ptr addrspace(5) %in, i64 1
  %wide = load double, ptr addrspace(5) %odd, align 1
  store double %wide, ptr addrspace(5) %out, align 2
  %word = load i32, ptr addrspace(5) %in
  %third = getelementptr i32, ptr addrspace(5) %out, i64 2
  store i32 %word, ptr addrspace(5) %third
  %shifted = getelementptr i8, ptr addrspace(5) %third, i64 2
  %fourth = getelementptr i32, ptr addrspace(5) %out, i64 3
  call void @llvm.memmove.p5.p5.i64(ptr addrspace(5) %fourth, ptr addrspace(5) %shifted, i64 2, i1 false)
  %later = getelementptr i8, ptr addrspace(5) %fourth, i64 2
  call void @llvm.memmove.p5.p5.i64(ptr addrspace(5) %later, ptr addrspace(5) %third, i64 8, i1 false)
  %filled = getelementptr i8, ptr addrspace(5) %out, i64 18
  call void @llvm.memset.p5.i64(ptr addrspace(5) %filled, i8 171, i64 1, i1 false)
  %flag = getelementptr i8, ptr addrspace(5) %out, i64 19
  store i1 true, ptr addrspace(5) %flag
  call void @llvm.memcpy.p0.p5.i64(ptr %local, ptr addrspace(5) align 4 %in, i64 8, i1 false)
  %sixth = getelementptr i32, ptr addrspace(5) %out, i64 5
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 4 %sixth, ptr %local, i64 8, i1 false)
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
