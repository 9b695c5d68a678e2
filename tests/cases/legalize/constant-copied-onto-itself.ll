; about: One instruction uses the local copy of a constant twice.
; has: OpFunctionCall
; flags: --spirv-max-version=1.1
target triple = "spir"
@g4 = addrspace(1) global ptr addrspace(1) null, align 8
@g5 = weak addrspace(0) constant ptr addrspace(4) addrspacecast (ptr addrspace(1) @g4 to ptr addrspace(4)), align 1
define spir_func void @f1() nomerge {
b0:
  %v13 = load i64, ptr @g5
  call void @llvm.memcpy(ptr @g5, ptr align 16 @g5, i64 %v13, i1 false)
  ret void
}
define spir_func noalias ptr addrspace(3) @f2(ptr addrspace(3) nonnull dereferenceable(16) noundef nofree %p0) speculatable {
b0:
  br label %b1
b1:
  %phi14 = phi ptr addrspace(3) [ %p0, %b0 ], [ %phi14, %b1 ], [ %phi14, %b1 ]
  call void @llvm.memcpy.inline(ptr addrspace(3) align 1 %phi14, ptr align 4 @g5, i64 4, i1 false)
  call spir_func void @f1() cold
  br i1 undef, label %b1, label %b1
}
