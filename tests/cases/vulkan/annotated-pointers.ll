; about: An annotated pointer is the pointer itself. Only an annotation on a whole variable has a place to land.
; device: vulkan
; has: UserSemantic "kept"
; warns: not on a whole variable
; warns: its function must be inlined
; in: 6
; out: 6
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@kept = private constant [5 x i8] c"kept\00", section "llvm.metadata"
@lost = private constant [5 x i8] c"lost\00", section "llvm.metadata"

define internal i32 @read(ptr %place) {
  %own = alloca i32
  call void @llvm.var.annotation.p0.p0(ptr %own, ptr @lost, ptr @lost, i32 3, ptr null)
  %value = load i32, ptr %place
  ret i32 %value
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %pair = alloca { i32, i32 }
  %whole = call ptr @llvm.ptr.annotation.p0.p0(ptr %pair, ptr @kept, ptr @kept, i32 1, ptr null)
  %field = getelementptr inbounds { i32, i32 }, ptr %whole, i32 0, i32 1
  %part = call ptr @llvm.ptr.annotation.p0.p0(ptr %field, ptr @lost, ptr @lost, i32 2, ptr null)
  store i32 %x, ptr %part
  %value = call i32 @read(ptr %part)
  store i32 %value, ptr addrspace(11) %out
  ret void
}
