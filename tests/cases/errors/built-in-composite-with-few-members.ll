; expect: error members
target triple = "spir64-unknown-unknown"

declare spir_func <4 x i32> @__spirv_SpecConstantComposite(i32, i32)

define spir_func void @run(i32 %p0, i32 %p1) {
  call spir_func <4 x i32> @__spirv_SpecConstantComposite(i32 1, i32 2)
  ret void
}
