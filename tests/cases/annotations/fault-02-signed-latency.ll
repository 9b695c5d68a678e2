; flags: --spirv-ext=+SPV_INTEL_fpga_latency_control
; has: OpDecorate %a LatencyControlLabelALTERA 4294967295
; has: OpDecorate %b LatencyControlConstraintALTERA 4294967295 2 4294967291
; has: OpDecorate %c UserSemantic "\{6173:a,b,c\}"
; warns: {6173:a,b,c}
target triple = "spir64-unknown-unknown"

@label = private addrspace(1) constant [12 x i8] c"{6172:\22-1\22}\00", section "llvm.metadata"
@constraint = private addrspace(1) constant [17 x i8] c"{6173:\22-1,2,-5\22}\00", section "llvm.metadata"
@words = private addrspace(1) constant [13 x i8] c"{6173:a,b,c}\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %c) {
  %x = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %a, ptr addrspace(1) @label, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %y = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %b, ptr addrspace(1) @constraint, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %z = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %c, ptr addrspace(1) @words, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 0, ptr addrspace(1) %x
  store i32 0, ptr addrspace(1) %y
  store i32 0, ptr addrspace(1) %z
  ret void
}
