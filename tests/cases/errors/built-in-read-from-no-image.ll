; expect: error OpImageRead image
target triple = "spir64-unknown-unknown"

declare spir_func <4 x float> @__spirv_ImageRead(i32, <2 x i32>)

define spir_func void @run(i32 %p0, <2 x i32> %p1) {
  call spir_func <4 x float> @__spirv_ImageRead(i32 %p0, <2 x i32> %p1)
  ret void
}
