; about: Each argument is stated as clspv states it, and a kernel of 32 bits needs no optional type.
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
; has: OpExtInstImport "NonSemantic.ClspvReflection.5"
; has: ArgumentStorageBuffer %\w+ %uint_0 %uint_0 %uint_0
; has: ArgumentWorkgroup %\w+ %uint_1 %uint_3 %uint_4
; has: ArgumentPodPushConstant %\w+ %uint_2 %uint_0 %uint_4
; has: ArgumentPodPushConstant %\w+ %uint_3 %uint_16 %uint_16
; has: SpecConstantWorkgroupSize %uint_0 %uint_1 %uint_2
; has: SpecConstantGlobalOffset %uint_4 %uint_5 %uint_6
; lacks: Int64|Int8|VariablePointers
target triple = "spir-unknown-unknown"

declare spir_func i32 @_Z13get_global_idj(i32)

define spir_kernel void @main(ptr addrspace(1) %out, ptr addrspace(3) %shared, i32 %index, <4 x float> %values) {
  %id = call spir_func i32 @_Z13get_global_idj(i32 0)
  %value = extractelement <4 x float> %values, i32 %index
  %own = getelementptr float, ptr addrspace(3) %shared, i32 %id
  store float %value, ptr addrspace(3) %own
  %first = load float, ptr addrspace(3) %shared
  store float %first, ptr addrspace(1) %out
  ret void
}
