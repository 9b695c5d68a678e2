; flags: --spirv-ext=+SPV_KHR_expect_assume,+SPV_EXT_arithmetic_fence,+SPV_KHR_fma,+SPV_EXT_optnone
; has: OpAssumeTrueKHR %c
; has: OpExpectKHR %uint %n %uint_4
; has: OpArithmeticFenceEXT %float %x
; has: OpFmaKHR %float %fenced %x %x
; has: OpFunction %float \S*OptNoneEXT
; ir-has: llvm.assume\(i1 %c\)
; ir-has: llvm.expect.i32\(i32 %n, i32 4\)
; ir-has: llvm.arithmetic.fence.f32\(float %x\)
; ir-has: llvm.fma.f32\(float %fenced
; ir-has: optnone
target triple = "spir64-unknown-unknown"

define spir_func float @f(i1 %c, i32 %n, float %x) noinline optnone {
  call void @llvm.assume(i1 %c)
  %likely = call i32 @llvm.expect(i32 %n, i32 4)
  %fenced = call float @llvm.arithmetic.fence(float %x)
  %r = call float @llvm.fma(float %fenced, float %x, float %x)
  ret float %r
}
