; about: AMDGPU's numbers. Names are mangled with them, but `!kernel_arg_addr_space` keeps SPIR's.
; flags: --spirv-ext=+SPV_INTEL_function_pointers
; reverse-flags: --spirv-addrspace-map=0:5,2:4,4:0 --spirv-function-program-addrspace=6 --spirv-target-env=CL2.0
; ir-has: datalayout = ".*-P6-A5-G1"
; ir-has: @llvm.global_ctors = appending .* \{ i32 7, ptr addrspace\(6\) @prepare, ptr null \}
; ir-has: @table = addrspace\(4\) constant
; ir-has: define spir_kernel void @k\(ptr addrspace\(4\) %in\) addrspace\(6\)
; ir-has: %whole = alloca float, align 4, addrspace\(5\)
; ir-has: call spir_func addrspace\(6\) float @_Z4modffPU3AS5f\(
; ir-has: call spir_func addrspace\(6\) float @_Z4modffPf\(float %x, ptr %any\)
; ir-has: call spir_func addrspace\(6\) void %
; ir-has: = !\{i32 2\}
target triple = "spir64-unknown-unknown"

@table = addrspace(2) constant float 1.0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @prepare, ptr null }]

define spir_func void @prepare() {
  ret void
}

declare spir_func float @_Z4modffPf(float, ptr)
declare spir_func float @_Z4modffPU3AS4f(float, ptr addrspace(4))

define spir_func void @call(ptr %function) {
  call spir_func void %function()
  ret void
}

define spir_kernel void @k(ptr addrspace(2) %in) {
  %whole = alloca float
  %x = load float, ptr addrspace(2) %in
  %part = call spir_func float @_Z4modffPf(float %x, ptr %whole)
  %any = addrspacecast ptr %whole to ptr addrspace(4)
  %again = call spir_func float @_Z4modffPU3AS4f(float %x, ptr addrspace(4) %any)
  call spir_func void @call(ptr @call)
  ret void
}
