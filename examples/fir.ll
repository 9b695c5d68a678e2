; One step of an FIR filter for an FPGA. The coefficients live in four banks of MLAB memory, and the sample is read
; through a burst-coalescing load-store unit with a cache.
;
;   llvm-spirv examples/fir.ll --spirv-tools-dis -o - \
;     --spirv-ext=+SPV_INTEL_fpga_memory_attributes,+SPV_INTEL_fpga_memory_accesses

target triple = "spir64-unknown-unknown"

%struct.Filter = type { float, [4 x float] }

@memory = private addrspace(1) constant [26 x i8] c"{memory:MLAB}{numbanks:4}\00", section "llvm.metadata"
@access = private addrspace(1) constant [28 x i8] c"{params:3}{cache-size:1024}\00", section "llvm.metadata"
@file = private addrspace(1) constant [8 x i8] c"fir.cpp\00", section "llvm.metadata"

define spir_kernel void @fir(ptr addrspace(1) %out, ptr addrspace(1) %in, float %gain) {
entry:
  %filter = alloca %struct.Filter
  %taps = getelementptr inbounds %struct.Filter, ptr %filter, i32 0, i32 1, i32 0
  %banked = call ptr @llvm.ptr.annotation(ptr %taps, ptr addrspace(1) @memory, ptr addrspace(1) @file, i32 3, ptr addrspace(1) null)
  store float %gain, ptr %banked

  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %source = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %cached = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %source, ptr addrspace(1) @access, ptr addrspace(1) @file, i32 9, ptr addrspace(1) null)
  %sample = load float, ptr addrspace(1) %cached
  %tap = load float, ptr %banked
  %product = fmul float %sample, %tap

  %target = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %product, ptr addrspace(1) %target
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
