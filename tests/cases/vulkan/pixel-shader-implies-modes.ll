; A pixel shader gets its origin, DepthReplacing if it writes a depth, and Flat on an integer input.
; device: vulkan
; has: OpEntryPoint Fragment
; has: OriginUpperLeft
; has: DepthReplacing
; has: OpDecorate %level Flat
; ir-has: vulkan1.\d-pixel
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@level = external thread_local addrspace(7) constant i32, !spirv.Decorations !0
@depth = external thread_local addrspace(8) global float, !spirv.Decorations !2

define void @main() "hlsl.shader"="pixel" {
  %number = load i32, ptr addrspace(7) @level
  %value = uitofp i32 %number to float
  store float %value, ptr addrspace(8) @depth
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 11, i32 22}
