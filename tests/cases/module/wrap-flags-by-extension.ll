; flags: --spirv-max-version=1.1 --spirv-ext=+SPV_KHR_no_integer_wrap_decoration
; has: Version: 1\.0
; has: OpExtension "SPV_KHR_no_integer_wrap_decoration"
; has: OpDecorate %sum NoSignedWrap
target triple = "spir64-unknown-unknown"

define i32 @f(i32 %a) {
  %sum = add nsw i32 %a, 1
  ret i32 %sum
}
