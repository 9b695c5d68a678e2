; about: Only a built-in input or output holds booleans.
; expect: error booleans
; flags: --spirv-max-version=1.5
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"
@g19 = addrspace(8) constant i1 false
define protected spir_func ptr @f1(<2 x i1> noundef %p0) willreturn {
b0:
  unreachable
}
define ccc i1 @f2() memory(argmem: readwrite) {
b0:
  %v12 = alloca <2 x i1>, align 1
  %v13 = load <2 x i1>, ptr %v12
  %v14 = call spir_func ptr @f1(<2 x i1> noundef %v13)
  unreachable
}
