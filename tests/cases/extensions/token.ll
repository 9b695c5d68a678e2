; flags: --spirv-ext=+SPV_INTEL_token_type --spirv-allow-unknown-intrinsics=llvm.vendor.
; needs: SPV_INTEL_token_type
; expect: unvalidated
; has: OpUnknown\(6113, 2\)
; ir-has: %region = call (spir_func )?token @llvm.vendor.enter\(\)
; ir-has: @llvm.vendor.leave\(token %region\)
target triple = "spir64-unknown-unknown"

declare token @llvm.vendor.enter()
declare void @llvm.vendor.leave(token)

define spir_func void @f() {
  %region = call token @llvm.vendor.enter()
  call void @llvm.vendor.leave(token %region)
  ret void
}
