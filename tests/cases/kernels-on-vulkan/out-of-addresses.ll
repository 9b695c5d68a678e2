; The variable's addresses would reach into the buffer's.
; flags: --spirv-target-env=vulkan1.3
; expect: error addresses spir64 `test`
target triple = "spir"

define spir_kernel void @test(ptr addrspace(1) %out, i32 %index) {
  %large = alloca [300000000 x i8]
  %address = ptrtoint ptr %large to i32
  %moved = xor i32 %address, %index
  %pointer = inttoptr i32 %moved to ptr
  %value = load volatile i8, ptr %pointer
  store i8 %value, ptr addrspace(1) %out
  ret void
}
