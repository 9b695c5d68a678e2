; flags: --preserve-ocl-kernel-arg-type-metadata-through-string
; reverse-flags: --preserve-ocl-kernel-arg-type-metadata-through-string
; has: OpString "kernel_arg_type.k.pair<int, int>\*,count_t,"
; ir-has: !\{!"pair<int, int>\*", !"count_t"\}
; ir-has: !\{!"const", !""\}
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) !kernel_arg_type !{!"pair<int, int>*", !"count_t"} !kernel_arg_type_qual !{!"const", !""} {
  ret void
}
