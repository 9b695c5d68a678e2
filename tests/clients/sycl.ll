; A kernel in the manner of a SYCL front end: SPIR-V-friendly names, a specialisation constant and a GenX intrinsic.
target triple = "spir64-unknown-unknown"

@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>

define spir_kernel void @_ZTS7Shuffle(ptr addrspace(1) %data) {
  %ids = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId
  %id = extractelement <3 x i64> %ids, i64 0
  %slot = getelementptr inbounds i32, ptr addrspace(1) %data, i64 %id
  %own = load i32, ptr addrspace(1) %slot
  %lane = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 7, i32 1)
  %other = call spir_func i32 @_Z28__spirv_SubgroupShuffleINTELij(i32 %own, i32 %lane)
  %count = call i32 @llvm.genx.cbit.i32(i32 %other)
  store i32 %count, ptr addrspace(1) %slot
  ret void
}

declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare spir_func i32 @_Z28__spirv_SubgroupShuffleINTELij(i32, i32)
declare i32 @llvm.genx.cbit.i32(i32)
