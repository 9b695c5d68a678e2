; Only a storage image can be written.
; expect: error OpImageWrite kind image
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

declare void @__spirv_ImageWrite(target("spirv.Image", float, 1, 0, 0, 0, 1, 0), <2 x i32>, <4 x float>)

define void @main() "hlsl.shader"="pixel" {
  %image = call target("spirv.Image", float, 1, 0, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @__spirv_ImageWrite(target("spirv.Image", float, 1, 0, 0, 0, 1, 0) %image, <2 x i32> zeroinitializer, <4 x float> zeroinitializer)
  ret void
}
