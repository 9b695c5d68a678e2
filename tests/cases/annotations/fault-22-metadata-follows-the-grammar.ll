; warns: refers to the latency label 1
; about: Three bank bits and a latency constraint, on the parameters of a function that is no kernel.
; flags: --spirv-ext=+all
; has: OpDecorate %p BankBitsALTERA 4 3 2
; has: OpDecorate %q LatencyControlConstraintALTERA 1 2 3
target triple = "spir64-unknown-unknown"

define void @f(ptr %p, ptr addrspace(1) %q) !spirv.ParameterDecorations !{!{!{i32 5835, i32 4, i32 3, i32 2}}, !{!{i32 6173, i32 1, i32 2, i32 3}}} {
  ret void
}
