; flags: --spirv-ext=+SPV_EXT_long_vector
; expect: unvalidated
; warns: a validator will reject
; has: OpExtInst %v5float %\w+ sqrt %a
target triple = "spir64-unknown-unknown"

define spir_func <5 x float> @f(<5 x float> %a) {
  %root = call <5 x float> @llvm.sqrt(<5 x float> %a)
  ret <5 x float> %root
}
