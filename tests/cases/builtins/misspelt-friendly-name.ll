; warns: __spirv_BitCuont
; has: LinkageAttributes "__spirv_BitCuont" Import
target triple = "spir64-unknown-unknown"

define i32 @f() {
  %n = call i32 @__spirv_BitCuont(i32 5)
  ret i32 %n
}

declare i32 @__spirv_BitCuont(i32)
