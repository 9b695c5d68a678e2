; An optimiser counts an address in bytes, with the stride in the index. The steps are whole words, forwards and back.
; device: vulkan
; lacks: OpCapability Int(8|64)
; in: 1 ffffffff 22 33 44
; out: 33 44
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@pushed = external addrspace(13) global { [32 x i32], ptr addrspace(5), ptr addrspace(5) }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %one = load i32, ptr addrspace(13) @pushed
  %minus_one = load i32, ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @pushed, i32 4)
  %out = load ptr addrspace(5), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @pushed, i32 128)
  %in = load ptr addrspace(5), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @pushed, i32 136)
  %twelve = mul i32 %one, 12
  %fourth = getelementptr i8, ptr addrspace(5) %in, i32 %twelve
  %first = load i32, ptr addrspace(5) %fourth
  store i32 %first, ptr addrspace(5) %out
  %minus_eight = shl i32 %minus_one, 3
  %past = getelementptr i8, ptr addrspace(5) %fourth, i32 12
  %fifth = getelementptr i8, ptr addrspace(5) %past, i32 %minus_eight
  %second = load i32, ptr addrspace(5) %fifth
  %next = getelementptr i8, ptr addrspace(5) %out, i32 4
  store i32 %second, ptr addrspace(5) %next
  ret void
}
