; about: Another module chooses the variable, so its type cannot become words and its padding cannot be written.
; device: vulkan
; expect: error padding member
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @fill(ptr byref({ i8, i32 }) %either, i32 %word) {
  store i32 %word, ptr %either
  ret void
}
