; about: Arithmetic wraps at the integer's own width, and a store leaves the bytes after it alone.
; in: 00fffff9 00000003 0000001d
; out: cd000031 cdfffffe c0e00000 fffffffe
; lacks: ArbitraryPrecision
target triple = "spir64-unknown-unknown"
define internal signext i5 @halve(i5 signext %x) {
  %half = ashr i5 %x, 1
  ret i5 %half
}
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i24, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %b = load i24, ptr addrspace(1) %b.at, align 4
  %word.at = getelementptr i32, ptr addrspace(1) %in, i64 2
  %word = load i32, ptr addrspace(1) %word.at, align 4
  %product = mul i24 %a, %a
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i24 %product, ptr addrspace(1) %out.0, align 4
  %quotient = sdiv i24 %a, %b
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i24 %quotient, ptr addrspace(1) %out.1, align 4
  %float = sitofp i24 %a to float
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store float %float, ptr addrspace(1) %out.2, align 4
  %small = trunc i32 %word to i5
  %half = call i5 @halve(i5 %small)
  switch i5 %half, label %done [ i5 -2, label %taken ]
taken:
  br label %done
done:
  %chosen = phi i5 [ %half, %taken ], [ 7, %0 ]
  %wide = sext i5 %chosen to i32
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %wide, ptr addrspace(1) %out.3, align 4
  ret void
}
