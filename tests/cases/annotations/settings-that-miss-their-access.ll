; flags: --spirv-ext=+all
; warns: `CacheControlLoad 0 1` is on a pointer that no load, store or call uses as it is
; warns: `BurstCoalesce` applies to the variable that holds a pointer
target triple = "spir64-unknown-unknown"
@control = private addrspace(1) constant [11 x i8] c"{6442:0,1}\00"
@burst = private addrspace(1) constant [7 x i8] c"{5899}\00"
define void @f(ptr addrspace(1) %p) {
  %slot = alloca ptr addrspace(1)
  call void @llvm.var.annotation(ptr %slot, ptr addrspace(1) @burst, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %q = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr addrspace(1) @control, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %next = getelementptr i32, ptr addrspace(1) %q, i64 1
  %value = load i32, ptr addrspace(1) %next
  ret void
}
