; has: OpExecutionMode %run LocalSize 8 4 1
; has: OpExecutionMode %run LocalSizeHint 2 1 1
; has: OpExecutionMode %run SubgroupSize 16
; has: OpExecutionMode %run VecTypeHint 262149
; has: OpExecutionMode %run DenormPreserve 32
; has: OpExecutionMode %run DenormPreserve 64
; has: OpSource OpenCL_C 300000
; has: OpDecorate %data Volatile
; has: OpDecorate %data FuncParamAttr NoAlias
; has: OpDecorate %data Alignment 16
target triple = "spir64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) align 16 %0) !reqd_work_group_size !0 !work_group_size_hint !1
    !intel_reqd_sub_group_size !2 !vec_type_hint !3 !kernel_arg_name !4 !kernel_arg_type_qual !5 {
  ret void
}

!opencl.ocl.version = !{!6}
!spirv.ExecutionMode = !{!7, !8}
!0 = !{i32 8, i32 4, i32 1}
!1 = !{i32 2}
!2 = !{i32 16}
!3 = !{<4 x float> poison, i32 0}
!4 = !{!"data"}
!5 = !{!"restrict volatile"}
!6 = !{i32 3, i32 0}
!7 = !{ptr @run, i32 4459, i32 32}
!8 = !{ptr @run, i32 4459, i32 64}
