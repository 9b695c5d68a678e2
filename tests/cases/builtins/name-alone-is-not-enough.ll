; about: A function with a built-in's name and other parameters is the user's own.
; has: LinkageAttributes "_Z3dot3VecS_" Import
; has: LinkageAttributes "_Z4stepi" Import
; has: LinkageAttributes "sin" Import
; lacks: OpExtInst
target triple = "spir64-unknown-unknown"

define void @f() {
  call void @_Z3dot3VecS_(i64 0, i64 0)
  call void @_Z4stepi(i32 0)
  %s = call float @sin(float 0.0)
  ret void
}

declare void @_Z3dot3VecS_(i64, i64)
declare void @_Z4stepi(i32)
declare float @sin(float)
