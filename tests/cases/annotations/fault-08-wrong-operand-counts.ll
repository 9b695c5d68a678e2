; flags: --spirv-ext=+all
; has: UserSemantic "\{5827\}"
; has: UserSemantic "\{5825:1\}"
; has: UserSemantic "a,b"
; lacks: Numbanks|Register
; warns: {5827}
; warns: {5825:1}
target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [27 x i8] c"{5827}{5825:1}{5635:\22a,b\22}\00", section "llvm.metadata"

define void @f() {
  %v = alloca i32
  call void @llvm.var.annotation(ptr %v, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
