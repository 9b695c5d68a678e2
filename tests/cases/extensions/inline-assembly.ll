; flags: --spirv-ext=+SPV_INTEL_inline_assembly
; needs: SPV_INTEL_inline_assembly
; has: OpAsmINTEL %uint %\w+ %\w+ "add \$0, \$1, \$2" "=r,r,r"
; has: SideEffectsINTEL
; ir-has: %sum = call (spir_func )?i32 asm "add \$0, \$1, \$2", "=r,r,r"\(i32 %a, i32 7\)
; ir-has: void asm sideeffect "fence", "~\{memory\}"\(\)
; ir-has: asm "split \$0, \$1", "=r,=r"
target triple = "spir64-unknown-unknown"

define spir_func i32 @f(i32 %a) {
  %sum = call i32 asm "add $0, $1, $2", "=r,r,r"(i32 %a, i32 7)
  call void asm sideeffect "fence", "~{memory}"()
  %two = call { i32, float } asm "split $0, $1", "=r,=r"()
  ret i32 %sum
}
