; flags: --spirv-ext=+all
; warns: did you mean `pump:2`?
; warns: did you mean `{memory:MLAB}`?
; warns: `{numbank: 4}` is not a well-formed block
; warns: not UTF-8
; has: UserSemantic "caf\x{FFFD}"
target triple = "spir64-unknown-unknown"
@a = private addrspace(1) constant [13 x i8] c"{doublepump}\00"
@b = private addrspace(1) constant [14 x i8] c"{memory MLAB}\00"
@c = private addrspace(1) constant [13 x i8] c"{numbank: 4}\00"
@d = private addrspace(1) constant [5 x i8] c"caf\E9\00"
define void @f(ptr addrspace(1) %p) {
  %a = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @a, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %b = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @b, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %c = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @c, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %d = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @d, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
