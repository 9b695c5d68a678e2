; about: An older release takes handles as pointers, and those are renumbered like any other.
; reverse-flags: --spirv-addrspace-map=1:7,2:4,4:0 --llvm-version=19
; ir-has: @test\(ptr addrspace\(7\) %image, ptr addrspace\(4\) %sampler\)
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler) {
  ret void
}
