; flags: --spirv-max-version=1.2
; expect: error --spirv-max-version 1.3 OpGroupNonUniformElect
target triple = "spir64-unknown-unknown"

define i32 @f() {
  %first = call i32 @_Z15sub_group_electv()
  ret i32 %first
}

declare i32 @_Z15sub_group_electv()
