; about: A kernel has one limit, and this metadata wins.
; flags: --spirv-ext=+SPV_INTEL_maximum_registers
; has: OpExecutionMode %number MaximumRegistersINTEL 256
; has: OpExecutionMode %automatic NamedMaximumRegistersINTEL AutoINTEL
; lacks: MaximumRegistersINTEL 2$
target triple = "spir64-unknown-unknown"

define spir_kernel void @number() !MaximumRegisters !{i32 256} !RegisterAllocMode !{i32 2} {
  ret void
}

define spir_kernel void @automatic() !MaximumRegisters !{!"AutoINTEL"} {
  ret void
}
