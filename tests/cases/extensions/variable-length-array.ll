; flags: --spirv-ext=+SPV_INTEL_variable_length_array
; needs: SPV_INTEL_variable_length_array
; has: %mark = OpSaveMemoryINTEL
; has: %array = OpVariableLengthArrayINTEL %_ptr_Function_float %n
; has: OpRestoreMemoryINTEL %mark
; ir-has: %array = alloca float, i64 %n, align 16
; ir-has: llvm.stackrestore.p0\(ptr %mark\)
target triple = "spir64-unknown-unknown"

define spir_func float @f(i64 %n, i64 %i) {
  %mark = call ptr @llvm.stacksave()
  %array = alloca float, i64 %n, align 16
  %at = getelementptr float, ptr %array, i64 %i
  %v = load float, ptr %at
  call void @llvm.stackrestore(ptr %mark)
  ret float %v
}
