; flags: --spirv-ext=+all
; expect: unvalidated
; has: OpDecorate %f VectorComputeFunctionINTEL
; has: OpDecorate %f SIMTCallINTEL 8
; has: OpDecorate %v FuncParamIOKindINTEL 2
; has: OpDecorate %state GlobalVariableOffsetINTEL 64
; has: OpCapability VectorAnyINTEL
; ir-has: <32 x i32> "VCArgumentIOKind"="2" %v
; ir-has: "VCFunction" "VCSIMTCall"="8" "VCStackCall"
; ir-has: "VCByteOffset"="64" "VCGlobalVariable"
target triple = "spir64-unknown-unknown"

@state = addrspace(1) global i32 0 #0

define spir_func <32 x i32> @f(<32 x i32> "VCArgumentIOKind"="2" %v) "VCFunction" "VCStackCall" "VCSIMTCall"="8" {
  %twice = add <32 x i32> %v, %v
  ret <32 x i32> %twice
}

attributes #0 = { "VCGlobalVariable" "VCByteOffset"="64" }
