; flags: --spirv-ext=+SPV_KHR_bit_instructions
; needs: SPV_KHR_bit_instructions
; has: OpCapability BitInstructions
; has: OpBitFieldInsert %uint %x %x %uint_4 %uint_8
; has: OpBitFieldSExtract %uint %inserted %uint_2 %uint_3
; has: OpBitReverse %uint %field
; ir-has: llvm.bitreverse.i32\(i32 %field\)
; ir-has: cl_khr_extended_bit_ops
target triple = "spir64-unknown-unknown"

declare spir_func i32 @_Z15bitfield_insertjjjj(i32, i32, i32, i32)
declare spir_func i32 @_Z23bitfield_extract_signedjjj(i32, i32, i32)

define spir_func i32 @f(i32 %x) {
  %inserted = call spir_func i32 @_Z15bitfield_insertjjjj(i32 %x, i32 %x, i32 4, i32 8)
  %field = call spir_func i32 @_Z23bitfield_extract_signedjjj(i32 %inserted, i32 2, i32 3)
  %reversed = call i32 @llvm.bitreverse(i32 %field)
  ret i32 %reversed
}
