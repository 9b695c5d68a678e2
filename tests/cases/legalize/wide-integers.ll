; in: 89abcdef 01234567 fedcba98 f6543210 ffffffff 00000003 00000001 00000000 00000047
; out: 76543211 258bf254 8f5c28f5 0641fdb6 258bf254 f6543211 ffffffff ffffffff af37c053 6147ade4 00000000 00000000
; out: 21fdb975 ffeca864 ffffffff ffffffff 76543211 fedcba98 01234567 cdcdcdef de02468b c7a3579b 00000000 00000000
; out: fedcba80 f6543210 0000003f 00000000 00000000 00000000
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i128, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i64 4
  %b = load i128, ptr addrspace(1) %b.at, align 4
  %count.at = getelementptr i32, ptr addrspace(1) %in, i64 8
  %count = load i32, ptr addrspace(1) %count.at, align 4
  %distance = zext i32 %count to i128
  %product = mul i128 %a, %b
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i128 %product, ptr addrspace(1) %out.0, align 4
  %quotient = sdiv i128 %a, %b
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i128 %quotient, ptr addrspace(1) %out.4, align 4
  %remainder = urem i128 %a, %b
  %out.8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i128 %remainder, ptr addrspace(1) %out.8, align 4
  %shifted = ashr i128 %a, %distance
  %out.12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i128 %shifted, ptr addrspace(1) %out.12, align 4
  %odd = trunc i128 %a to i104
  %difference = sub i104 0, %odd
  %out.16 = getelementptr i32, ptr addrspace(1) %out, i64 16
  store i104 %difference, ptr addrspace(1) %out.16, align 4
  %double = sitofp i128 %a to double
  %out.20 = getelementptr i32, ptr addrspace(1) %out, i64 20
  store double %double, ptr addrspace(1) %out.20, align 4
  %back = fptosi double %double to i128
  %out.22 = getelementptr i32, ptr addrspace(1) %out, i64 22
  store i128 %back, ptr addrspace(1) %out.22, align 4
  %zeros = call i128 @llvm.ctlz(i128 %b, i1 false)
  %less = icmp slt i128 %a, %b
  %chosen = select i1 %less, i128 %zeros, i128 %a
  %out.26 = getelementptr i32, ptr addrspace(1) %out, i64 26
  store i128 %chosen, ptr addrspace(1) %out.26, align 4
  ret void
}
