; expect: error Vulkan pipes
; flags: --spirv-target-env=vulkan1.3
; device: vulkan
target triple = "spir64-unknown-unknown"

declare spir_func i32 @__get_pipe_num_packets_ro(target("spirv.Pipe", 0), i32, i32)

define spir_kernel void @main(ptr addrspace(1) %out, target("spirv.Pipe", 0) %pipe) {
  %count = call spir_func i32 @__get_pipe_num_packets_ro(target("spirv.Pipe", 0) %pipe, i32 4, i32 4)
  store i32 %count, ptr addrspace(1) %out
  ret void
}
