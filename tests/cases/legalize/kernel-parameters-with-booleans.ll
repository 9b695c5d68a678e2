; about: The host passes 8 bytes for each. A struct of SPIR-V's booleans has no layout, and the empty array aligns.
; has: OpDecorate %flagged FuncParamAttr ByVal
; has: OpDecorate %aligned FuncParamAttr ByVal
; has: OpConstant %ulong 7$|OpConstant %uint 7$
target triple = "spir64-unknown-unknown"
define spir_kernel void @k({ i1, i32 } %flagged, { [0 x i64], i8 } %aligned) {
  ret void
}
