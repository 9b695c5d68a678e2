; flags: --spirv-ext=+SPV_KHR_shader_clock
; needs: SPV_KHR_shader_clock
; has: OpReadClockKHR %ulong %uint_1
; has: OpReadClockKHR %v2uint %uint_3
; ir-has: call .*@_Z17clock_read_devicev
; ir-has: call .*@_Z25clock_read_hilo_sub_groupv
target triple = "spir64-unknown-unknown"

declare spir_func i64 @_Z17clock_read_devicev()
declare spir_func <2 x i32> @_Z25clock_read_hilo_sub_groupv()

define spir_kernel void @k() {
  %whole = call spir_func i64 @_Z17clock_read_devicev()
  %halves = call spir_func <2 x i32> @_Z25clock_read_hilo_sub_groupv()
  ret void
}
