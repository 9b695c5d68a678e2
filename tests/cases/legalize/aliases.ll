; has: LinkageAttributes "other_name" Export
; has: OpDecorate %alias LinkageAttributes "alias" Export
; has: OpEntryPoint Kernel \S+ "second"
target triple = "spir64-unknown-unknown"
@variable = internal addrspace(1) global i32 0
@other_name = alias i32, ptr addrspace(1) @variable
@alias = alias i32 (i32), ptr @f
@second = alias void (), ptr @first
define i32 @f(i32 %x) {
  %y = load i32, ptr addrspace(1) @other_name
  ret i32 %y
}
define spir_kernel void @first() {
  ret void
}
