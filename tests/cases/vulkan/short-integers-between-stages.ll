; Integers of 16 bits that are only converted and passed on need no arithmetic on them, signed or not.
; device: vulkan
; has: OpCapability StorageInputOutput16
; lacks: OpCapability Int16
; has: OpTypeInt 16 1
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@in = external addrspace(7) constant <2 x i16>, !spirv.Decorations !{!{i32 30, i32 0}}, !spirv.SignedParts !{i32 0}
@same = external addrspace(8) global <2 x i16>, !spirv.Decorations !{!{i32 30, i32 0}}
@sum = external addrspace(8) global <2 x i16>, !spirv.Decorations !{!{i32 30, i32 1}}, !spirv.SignedParts !{i32 0}

define void @main() "hlsl.shader"="vertex" {
  %short = load <2 x i16>, ptr addrspace(7) @in
  store <2 x i16> %short, ptr addrspace(8) @same
  %wide = sext <2 x i16> %short to <2 x i32>
  %sum = add <2 x i32> %wide, <i32 1, i32 2>
  %narrow = trunc <2 x i32> %sum to <2 x i16>
  store <2 x i16> %narrow, ptr addrspace(8) @sum
  ret void
}
