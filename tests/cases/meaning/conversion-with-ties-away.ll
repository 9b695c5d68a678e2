; about: 1 + 2^-24 lies halfway between two floats, and goes away from zero, as its negation does. A little less goes down.
; warns: round.tonearestaway
; in: 10000000 3ff00000 10000000 bff00000 0fffffff 3ff00000 00000000 7ff00000
; out: 3f800001 bf800001 3f800000 7f800000
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %wide = load <4 x double>, ptr addrspace(1) %in, align 8
  %narrow = call <4 x float> @llvm.fptrunc.round(<4 x double> %wide, metadata !"round.tonearestaway")
  store <4 x float> %narrow, ptr addrspace(1) %out, align 4
  ret void
}
