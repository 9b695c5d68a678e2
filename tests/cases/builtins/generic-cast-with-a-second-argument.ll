; about: The cast ignores its second argument, and keeps the pointee of the first.
; has: OpGenericCastToPtr
; flags: --spirv-max-version=1.1
target triple = "spirv32"
@g2 = private unnamed_addr addrspace(1) global ptr addrspace(2) null
%struct.s4 = type { ptr addrspace(1), <3 x i64>, <3 x i64>, <3 x double> }
@g5 = linkonce addrspace(2) constant %struct.s4 { ptr addrspace(1) @g2, <3 x i64> <i64 0, i64 0, i64 1>, <3 x i64> zeroinitializer, <3 x double> poison }, align 16
declare spir_func ptr addrspace(1) @_Z33__spirv_GenericCastToPtr_ToGlobalPU3AS4f(ptr addrspace(4), ptr addrspace(2))
define spir_kernel void @f1() alwaysinline {
b0:
  %v3 = addrspacecast ptr addrspace(1) @g2 to ptr addrspace(4)
  %v6 = call spir_func ptr addrspace(1) @_Z33__spirv_GenericCastToPtr_ToGlobalPU3AS4f(ptr addrspace(4) %v3, ptr addrspace(2) @g5)
  ret void
}
