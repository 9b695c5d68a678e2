; expect: error only read
target triple = "spir64-unknown-unknown"

@__spirv_BuiltInWorkDim = external addrspace(1) constant i32

define ptr addrspace(1) @f() {
  ret ptr addrspace(1) @__spirv_BuiltInWorkDim
}
