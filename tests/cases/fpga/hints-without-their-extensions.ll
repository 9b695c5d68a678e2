; lacks: OpExtension|OpLoopMerge|DeviceOnly
; warns: --spirv-ext=+SPV_INTEL_kernel_attributes
; warns: --spirv-ext=+SPV_INTEL_loop_fuse
; warns: --spirv-ext=+SPV_INTEL_fpga_loop_controls
; warns: --spirv-ext=+SPV_INTEL_cache_controls
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(5) %p, i1 %again) !num_simd_work_items !{i32 4} !loop_fuse !{i32 1, i32 0} {
entry:
  br label %loop
loop:
  store i32 0, ptr addrspace(5) %p, !spirv.DecorationCacheControlINTEL !{!{i32 6443, i32 0, i32 1, i32 1}}
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.ii.count", i32 2}}
