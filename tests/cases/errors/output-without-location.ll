; The next stage finds a variable by its location.
; expect: error Location BuiltIn
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@lost = external addrspace(8) global float

define void @main() "hlsl.shader"="vertex" {
  store float 1.0, ptr addrspace(8) @lost
  ret void
}
