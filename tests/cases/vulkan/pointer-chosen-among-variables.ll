; A phi walks an array, and a select chooses between two variables. Neither needs variable pointers.
; lacks: VariablePointers
; in: 0
; out: 6 1 9
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@table = internal constant [3 x i32] [i32 1, i32 2, i32 3]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.handle, i32 0)
  %in.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %in.handle, i32 0)
  %a = alloca i32
  %b = alloca { i32, i32 }
  %second = getelementptr i8, ptr %b, i64 4
  store i32 1, ptr %a
  %which.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %which = load i32, ptr addrspace(11) %which.at
  br label %loop
loop:
  %p = phi ptr [ @table, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %new, %loop ]
  %item = load i32, ptr %p
  %new = add i32 %sum, %item
  %next = getelementptr i8, ptr %p, i64 4
  %is.done = icmp eq ptr %next, getelementptr (i8, ptr @table, i64 12)
  br i1 %is.done, label %done, label %loop
done:
  %is.first = icmp ne i32 %which, 0
  %chosen = select i1 %is.first, ptr %a, ptr %second
  store i32 9, ptr %chosen
  %x = load i32, ptr %a
  %y = load i32, ptr %second
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %new, ptr addrspace(11) %out0
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %x, ptr addrspace(11) %out1
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %y, ptr addrspace(11) %out2
  ret void
}
