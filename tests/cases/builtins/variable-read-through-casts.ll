; has: OpLoad %v3ulong %__spirv_BuiltInGlobalSize
; lacks: OpPtrCastToGeneric
; out: 1 0 1
target triple = "spir64-unknown-unknown"

@__spirv_BuiltInGlobalSize = external addrspace(7) constant <3 x i64>

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %generic = addrspacecast ptr addrspace(7) @__spirv_BuiltInGlobalSize to ptr addrspace(4)
  %second = getelementptr i8, ptr addrspace(4) %generic, i64 8
  %y = load i64, ptr addrspace(4) %second
  store i64 %y, ptr addrspace(1) %out
  %z = load i32, ptr addrspace(7) getelementptr (<3 x i64>, ptr addrspace(7) @__spirv_BuiltInGlobalSize, i64 0, i64 2)
  %third = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %z, ptr addrspace(1) %third
  ret void
}
