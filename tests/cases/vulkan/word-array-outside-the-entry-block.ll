; about: A variable that must become words is also moved to the entry block.
; has: %v54 = OpVariable %_ptr_Function__arr_uint_uint_2
; flags: --spirv-max-version=1.5 --spirv-mem2reg
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"
define spir_func void @f3() "hlsl.shader"="compute" "hlsl.numthreads"="8,8,1" {
b0:
  %v25 = alloca i13
  %v29 = alloca i1
  %v61 = alloca i32, align 2
  %v26 = load i13, ptr %v25
  switch i13 %v26, label %b1 [ i13 0, label %b8 i13 -1, label %b2 i13 2, label %b5 i13 3, label %b2 ]
b1:
  ret void
b2:
  %v30 = load i1, ptr %v29
  br i1 %v30, label %b3, label %b9
b3:
  unreachable
b5:
  unreachable
b8:
  %v54 = alloca <3 x half>, align 256
  %v62 = load i32, ptr %v61
  switch i32 %v62, label %b9 [ i32 0, label %b5 i32 -1, label %b5 ]
b9:
  %phi34 = phi ptr [ null, %b2 ], [ %v54, %b8 ]
  %v36 = atomicrmw nand ptr %phi34, i64 64 seq_cst
  ret void
}
