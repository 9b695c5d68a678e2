; has: (?s)\A(?:[^B]|B[^l])*Block(?:[^B]|B[^l])*\z
; has: OpMemberDecorate %Inner\S* 1 Offset 4
; has: = OpVariable %_ptr_Function_Outer
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Inner = type { i32, i32 }
%Outer = type { i32, %Inner }
@push = external addrspace(13) global %Outer

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %local = alloca %Outer
  %value = load %Outer, ptr addrspace(13) @push
  store %Outer %value, ptr %local
  ret void
}
