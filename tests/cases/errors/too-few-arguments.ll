; expect: error OpControlBarrier lacks
target triple = "spir64-unknown-unknown"

define void @f() {
  call void @_Z22__spirv_ControlBarrieri(i32 2)
  ret void
}

declare void @_Z22__spirv_ControlBarrieri(i32)
