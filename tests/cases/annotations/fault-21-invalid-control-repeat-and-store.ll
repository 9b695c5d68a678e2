; flags: --spirv-ext=+all
; has: OpDecorate %p UserSemantic "\{6442:0,9\}"
; has: OpDecorate %v NumbanksALTERA 2
; lacks: NumbanksALTERA 4
; warns: {6442:0,9}
; warns: twice
; warns: no result
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [11 x i8] c"{6442:0,9}\00", section "llvm.metadata"

define void @f(ptr addrspace(1) %p) {
  %v = alloca i32, !spirv.Decorations !{!{i32 5827, i32 2}, !{i32 5827, i32 4}}
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 0, ptr addrspace(1) %q, !spirv.Decorations !{!{i32 5899}}
  ret void
}
