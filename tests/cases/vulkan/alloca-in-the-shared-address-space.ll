; about: An `alloca` is the invocation's own in any address space, so a store to part of it needs no atomic.
; lacks: OpAtomic
; flags: --spirv-max-version=1.1
; device: vulkan
target triple = "spirv-unknown-vulkan-compute"
@g5 = linkonce addrspace(10) global <3 x i32> <i32 7, i32 zeroinitializer, i32 0>
define ccc void @f2() "uniform-work-group-size"="true" "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" !vec_type_hint !{<4 x float> poison, i32 0} {
b0:
  %v16 = alloca i32, addrspace(3)
  %v23 = alloca i32, align 1
  switch i16 3, label %b1 [ i16 0, label %b5 i16 -1, label %b1 i16 2, label %b1 i16 3, label %b4 ]
b1:
  ret void
b4:
  %v24 = load i32, ptr %v23
  call void @llvm.memcpy.inline(ptr addrspace(3) %v16, ptr addrspace(10) align 16 @g5, i32 %v24, i1 false)
  unreachable
b5:
  unreachable
}
