; about: In SYCL, the storage of an I/O pipe is an ordinary variable, which must keep its channel.
; flags: --spirv-ext=+SPV_INTEL_io_pipes
; has: OpDecorate %storage IOPipeStorage(INTEL|ALTERA) 7
; ir-has: @storage = .* !io_pipe_id
target triple = "spir64_fpga-unknown-unknown"

%struct.ConstantPipeStorage = type { i32, i32, i32 }

@storage = addrspace(1) constant %struct.ConstantPipeStorage { i32 4, i32 4, i32 0 }, !io_pipe_id !{i32 7}
