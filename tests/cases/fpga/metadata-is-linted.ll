; flags: --spirv-ext=+all
; warns: has the unknown type `MLBA`
; warns: contradicts the earlier `Singlepump`
; warns: refers to the latency label 9, which nothing defines
; warns: states both `BufferLocation 1` and `BufferLocation 2`
; warns: !num_simd_work_items is left out, because the function is no kernel
target triple = "spir64-unknown-unknown"
define void @f(ptr addrspace(1) %p) !spirv.ParameterDecorations !{!{!{i32 5921, i32 1}}} !kernel_arg_buffer_location !{i32 2} !num_simd_work_items !{i32 4} {
  %table = alloca [4 x i32], !spirv.Decorations !{!{i32 5826, !"MLBA"}, !{i32 5830}, !{i32 5831}}
  %q = getelementptr i32, ptr addrspace(1) %p, i64 1, !spirv.Decorations !{!{i32 6173, i32 9, i32 1, i32 4}}
  store i32 0, ptr addrspace(1) %q
  ret void
}
