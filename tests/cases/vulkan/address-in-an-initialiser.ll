; expect: error initialiser address
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@word = addrspace(10) global i32 0
@address = addrspace(10) global i32 ptrtoint (ptr addrspace(10) @word to i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  load volatile i32, ptr addrspace(10) @address
  ret void
}
