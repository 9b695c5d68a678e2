; Only a fragment can be discarded.
; expect: error vertex DemoteToHelperInvocation
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

define void @main() "hlsl.shader"="vertex" {
  call void @llvm.spv.discard()
  ret void
}
