; flags: --spirv-ext=+SPV_INTEL_int4
; has: OpCapability Int4TypeINTEL
; has: OpSDiv %uchar
; has: OpSLessThan %bool
; lacks: ArbitraryPrecision
; ir-has: define spir_func i4 @f\(i4 %a, i4 %b
target triple = "spir64-unknown-unknown"

define spir_func i4 @f(i4 %a, i4 %b, ptr %p) {
  %quotient = sdiv i4 %a, %b
  %less = icmp slt i4 %quotient, -3
  %larger = call i4 @llvm.umax(i4 %a, i4 %b)
  %chosen = select i1 %less, i4 %quotient, i4 %larger
  %lanes = load <2 x i4>, ptr %p
  %sums = add <2 x i4> %lanes, <i4 1, i4 -1>
  store <2 x i4> %sums, ptr %p
  ret i4 %chosen
}
