; flags: --spirv-preserve-auxdata --spirv-max-version=1.5
; needs: SPV_KHR_non_semantic_info
; reverse-flags: --spirv-preserve-auxdata
; has: OpExtInstImport "NonSemantic.AuxData"
; has: OpExtension "SPV_KHR_non_semantic_info"
; ir-has: define spir_func void @f\(\) #\d+ !origin
; ir-has: cold .*"flavour"="mint"
; ir-has: !\{!"generated", i32 3\}
; ir-has: "bank"="2"
target triple = "spir64-unknown-unknown"

@g = addrspace(1) global i32 0 #0

define spir_func void @f() cold "flavour"="mint" !origin !{!"generated", i32 3} {
  ret void
}

attributes #0 = { "bank"="2" }
