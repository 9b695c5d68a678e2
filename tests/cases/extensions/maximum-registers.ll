; flags: --spirv-ext=+SPV_INTEL_maximum_registers
; has: OpExecutionMode %number MaximumRegistersINTEL 128
; has: OpExecutionModeId %id MaximumRegistersIdINTEL %uint_256
; has: OpExecutionMode %automatic NamedMaximumRegistersINTEL AutoINTEL
; ir-has: ptr @automatic, i32 6463, !"AutoINTEL"
; ir-has: !\{i32 256\}
target triple = "spir64-unknown-unknown"

define spir_kernel void @number() !RegisterAllocMode !{i32 128} {
  ret void
}

define spir_kernel void @id() !RegisterAllocMode !{!{i32 256}} {
  ret void
}

define spir_kernel void @automatic() !RegisterAllocMode !{!"AutoINTEL"} {
  ret void
}
