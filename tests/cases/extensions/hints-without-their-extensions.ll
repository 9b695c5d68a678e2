; lacks: OpExtension|OptNone
; has: OpExtInst %float %\w+ fma %fenced %x %x
target triple = "spir64-unknown-unknown"

define spir_func float @f(i1 %c, i32 %n, float %x) noinline optnone {
  call void @llvm.assume(i1 %c)
  %likely = call i32 @llvm.expect(i32 %n, i32 4)
  %fenced = call float @llvm.arithmetic.fence(float %x)
  %r = call float @llvm.fma(float %fenced, float %x, float %x)
  ret float %r
}
