; about: Bits survive, a signalling NaN's included, in the binary and in our assembly.
; has: OpConstant %half 0x1p-24
; out: 7fa00001 ff800000 1 80000000
target triple = "spir64-unknown-unknown"

@smallest = addrspace(2) constant half 0xH0001
@wide = addrspace(2) constant [2 x double] [double 0x7FF0000000000001, double 0.1]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store volatile <4 x float> <float 0x7FF4000020000000, float 0xFFF0000000000000, float 0x36A0000000000000, float -0.0>, ptr addrspace(1) %out
  ret void
}
