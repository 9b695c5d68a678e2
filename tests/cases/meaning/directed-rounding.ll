; about: Arithmetic in each rounding mode, on ties, cancellation, overflow and underflow. The right words come from
; warns: round.tonearestaway
; rational arithmetic. Each line of the output is for one pair of the input.
; in: 3f800000 33800000 bf800001 40400000 3fc00000 bfc00000 7f7fffff 7f000000 00000001 3f000000 80000001 00000001 3f800800 3f800800 80000000 40000000
; out: 3f800001 3f800000 3f800000 3f800001 3f7fffff 33800000 33800000 33800000 33800000 4b800000 4b800000 4b800000 3f800000 3f800000
; out: 3fffffff 3fffffff 3fffffff 3fffffff c0800001 c0400001 c0400002 c0400001 c0400002 beaaaaac beaaaaac beaaaaac 3f800001 3f800000
; out: 00000000 80000000 00000000 00000000 40400000 c0100000 c0100000 c0100000 c0100000 bf800000 bf800000 bf800000 3f9cc471 3f9cc470
; out: 7f800000 7f7fffff 7f7fffff 7f800000 7efffffe 7f800000 7f7fffff 7f7fffff 7f800000 3fffffff 3fffffff 3fffffff 5f800000 5f7fffff
; out: 3f000001 3f000000 3f000000 3f000000 bf000000 00000001 00000000 00000000 00000001 00000002 00000002 00000002 1a3504f4 1a3504f3
; out: 00000000 80000000 00000000 00000000 80000002 80000000 80000001 80000000 80000000 bf800000 bf800000 bf800000 1a3504f4 1a3504f3
; out: 40000800 40000800 40000800 40000800 80000000 3f801001 3f801000 3f801000 3f801001 3f800000 3f800000 3f800000 3f800400 3f8003ff
; out: 40000000 40000000 40000000 40000000 c0000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 00000000 00000000
target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) strictfp {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %pair = getelementptr <2 x float>, ptr addrspace(1) %in, i64 %i
  %both = load <2 x float>, ptr addrspace(1) %pair
  %a = extractelement <2 x float> %both, i32 0
  %b = extractelement <2 x float> %both, i32 1
  %size = call float @llvm.fabs.f32(float %a) strictfp
  %r0 = call float @llvm.experimental.constrained.fadd.f32(float %a, float %b, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  %p0 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 0
  store float %r0, ptr addrspace(1) %p0
  %r1 = call float @llvm.experimental.constrained.fadd.f32(float %a, float %b, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  %p1 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 1
  store float %r1, ptr addrspace(1) %p1
  %r2 = call float @llvm.experimental.constrained.fadd.f32(float %a, float %b, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  %p2 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 2
  store float %r2, ptr addrspace(1) %p2
  %r3 = call float @llvm.experimental.constrained.fadd.f32(float %a, float %b, metadata !"round.tonearestaway", metadata !"fpexcept.ignore") strictfp
  %p3 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 3
  store float %r3, ptr addrspace(1) %p3
  %r4 = call float @llvm.experimental.constrained.fsub.f32(float %a, float %b, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  %p4 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 4
  store float %r4, ptr addrspace(1) %p4
  %r5 = call float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  %p5 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 5
  store float %r5, ptr addrspace(1) %p5
  %r6 = call float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  %p6 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 6
  store float %r6, ptr addrspace(1) %p6
  %r7 = call float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  %p7 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 7
  store float %r7, ptr addrspace(1) %p7
  %r8 = call float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.tonearestaway", metadata !"fpexcept.ignore") strictfp
  %p8 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 8
  store float %r8, ptr addrspace(1) %p8
  %r9 = call float @llvm.experimental.constrained.fdiv.f32(float %a, float %b, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  %p9 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 9
  store float %r9, ptr addrspace(1) %p9
  %r10 = call float @llvm.experimental.constrained.fdiv.f32(float %a, float %b, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  %p10 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 10
  store float %r10, ptr addrspace(1) %p10
  %r11 = call float @llvm.experimental.constrained.fdiv.f32(float %a, float %b, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  %p11 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 11
  store float %r11, ptr addrspace(1) %p11
  %r12 = call float @llvm.experimental.constrained.sqrt.f32(float %size, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  %p12 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 12
  store float %r12, ptr addrspace(1) %p12
  %r13 = call float @llvm.experimental.constrained.sqrt.f32(float %size, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  %p13 = getelementptr [14 x float], ptr addrspace(1) %out, i64 %i, i64 13
  store float %r13, ptr addrspace(1) %p13
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %end
end:
  ret void
}
