; in: 00000001 00000000 000000a5
; out: cdcdcdae cdcdcd83
target triple = "spir64-unknown-unknown"
@flags = internal addrspace(1) global { i1, [2 x i1], <8 x i1> } { i1 true, [2 x i1] [i1 false, i1 true], <8 x i1> <i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1> }
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %one = load i32, ptr addrspace(1) %one.at, align 4
  %zero.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %zero = load i32, ptr addrspace(1) %zero.at, align 4
  %byte.at = getelementptr i32, ptr addrspace(1) %in, i64 2
  %byte = load i8, ptr addrspace(1) %byte.at, align 4
  %a = trunc i32 %one to i1
  %b = trunc i32 %zero to i1
  %sum = add i1 %a, %a
  %less = icmp slt i1 %a, %b
  %at = getelementptr { i1, [2 x i1], <8 x i1> }, ptr addrspace(1) @flags, i64 0, i32 1, i32 %one
  %stored = load i1, ptr addrspace(1) %at
  %lanes = bitcast i8 %byte to <8 x i1>
  %l0 = insertelement <8 x i1> %lanes, i1 %sum, i32 0
  %l1 = insertelement <8 x i1> %l0, i1 %less, i32 1
  %l3 = insertelement <8 x i1> %l1, i1 %stored, i32 3
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <8 x i1> %l3, ptr addrspace(1) %out.0, align 4
  %mask = load <8 x i1>, ptr addrspace(1) getelementptr ({ i1, [2 x i1], <8 x i1> }, ptr addrspace(1) @flags, i64 0, i32 2)
  %bits = bitcast <8 x i1> %mask to i8
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i8 %bits, ptr addrspace(1) %out.1, align 4
  ret void
}
