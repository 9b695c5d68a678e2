; flags: --spirv-ext=+all
; has: OpExecutionMode %k MaxWorkgroupSizeINTEL 8 1 1
; has: OpExecutionMode %k MaxWorkDimINTEL 1
; has: OpExecutionMode %k NoGlobalOffsetINTEL
; has: OpExecutionMode %k NumSIMDWorkitemsINTEL 4
; has: OpExecutionMode %k SchedulerTargetFmaxMhzINTEL 400
; has: OpExecutionMode %k RegisterMapInterfaceINTEL 1
; has: OpDecorate %k StallFreeALTERA
; has: OpDecorate %k MathOpDSPModeALTERA 2 0
; has: OpDecorate %k InitiationIntervalALTERA 3
; has: OpDecorate %k PipelineEnableALTERA 0
; has: OpDecorate %p ConduitKernelArgumentALTERA
; has: OpDecorate %p MMHostInterfaceReadWriteModeALTERA WriteOnly
; has: OpTypePointer DeviceOnlyALTERA
; has: OpPtrCastToCrossWorkgroupALTERA
; lacks: StallEnable|StableKernelArgument
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(5) %p) !max_work_group_size !{i32 8} !max_global_work_dim !{i32 1} !no_global_work_offset !{}
    !num_simd_work_items !{i32 4} !scheduler_target_fmax_mhz !{i32 400} !ip_interface !{!"csr", !"wait_for_done_write"}
    !stall_enable !{i32 0} !stall_free !{i32 1} !prefer_dsp !{i32 2} !initiation_interval !{i32 3}
    !disable_loop_pipelining !{i32 1}
    !spirv.ParameterDecorations !{!{!{i32 6175, i32 1}, !{i32 6183, i32 0}, !{i32 6180, i32 1}}} {
  %generic = addrspacecast ptr addrspace(5) %p to ptr addrspace(4)
  ret void
}
