; about: A decoration that takes an id needs its constant before the variable.
; has: OpDecorateId %limit UniformId
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

@limit = addrspace(1) global i32 8, align 4, !spirv.Decorations !0

!0 = !{!1}
!1 = !{i32 27, i32 3}
