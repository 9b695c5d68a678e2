; in: 11223344 3fc00000
; out: 00072344 40600000 cdcdcd33 00000001 3fc00000
; lacks: OpAtomic\w+ %u(char|short)
target triple = "spir64-unknown-unknown"
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %both.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %both = load <2 x i32>, ptr addrspace(1) %both.at, align 4
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x i32> %both, ptr addrspace(1) %out.0, align 4
  %byte = getelementptr i8, ptr addrspace(1) %out, i64 1
  %old = atomicrmw add ptr addrspace(1) %byte, i8 -16 monotonic
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i8 %old, ptr addrspace(1) %out.2, align 4
  %short = getelementptr i8, ptr addrspace(1) %out, i64 2
  %pair = cmpxchg ptr addrspace(1) %short, i16 4386, i16 7 release acquire
  %swapped = extractvalue { i16, i1 } %pair, 1
  %flag = zext i1 %swapped to i32
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %flag, ptr addrspace(1) %out.3, align 4
  %float = getelementptr i8, ptr addrspace(1) %out, i64 4
  %before = atomicrmw fadd ptr addrspace(1) %float, float 2.0 seq_cst
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store float %before, ptr addrspace(1) %out.4, align 4
  ret void
}
