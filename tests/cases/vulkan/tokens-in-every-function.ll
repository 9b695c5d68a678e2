; about: Where one function needs convergence tokens, `-r` gives them to its caller too, or inlining would mix the two kinds.
; device: vulkan
; ir-has: call spir_func void @count\(.*"convergencectrl"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@sum = internal addrspace(10) global i32 0

define internal void @count(i32 %key) convergent {
entry:
  %all = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  %together = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %all) ]
  %next = add i32 %turn, 1
  %mine = icmp eq i32 %turn, %key
  br i1 %mine, label %found, label %loop
found:
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %together) ]
  store i32 %lanes, ptr addrspace(10) @sum
  ret void
}

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %me = call i32 @llvm.spv.flattened.thread.id.in.group()
  call void @count(i32 %me)
  ret void
}
