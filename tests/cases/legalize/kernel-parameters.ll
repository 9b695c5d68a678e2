; about: The host passes the bytes of LLVM's type: 4, 16 and 32 of them, and a struct of 8.
; has: %narrow = OpFunctionParameter %uint
; has: OpDecorate %wide FuncParamAttr ByVal
; has: OpDecorate %lanes FuncParamAttr ByVal
; has: OpConstant %uint 16$
; lacks: OpTypeBool
target triple = "spir64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %out, i24 %narrow, i128 %wide, <6 x i32> %lanes, ptr byval({ i1, i24 }) %pair) {
  store i24 %narrow, ptr addrspace(1) %out
  store i128 %wide, ptr addrspace(1) %out
  store <6 x i32> %lanes, ptr addrspace(1) %out
  ret void
}
