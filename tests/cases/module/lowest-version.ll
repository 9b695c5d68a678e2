; about: A module that needs nothing newer is SPIR-V 1.0, and a 32-bit triple gives 32-bit addresses.
; has: Version: 1\.0
; has: OpMemoryModel Physical32 OpenCL
; lacks: OpExtension
; flags: --spirv-ext=+all
target triple = "spirv32-unknown-unknown"

define spir_kernel void @run() {
  ret void
}
