; about: The rule for `llvm.pow` leaves a type that has no translation to the walker.
; expect: error fp128
; flags: --spirv-max-version=1.4
; device: vulkan
target triple = "spirv1.6-unknown-vulkan1.3-compute"
define fastcc void @f1() "no-nans-fp-math"="true" "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" ssp !vec_type_hint !{<4 x float> poison, i32 0} {
b0:
  %v4 = alloca fp128
  %v5 = load fp128, ptr %v4
  %v6 = call fp128 @llvm.pow(fp128 %v5, fp128 zeroinitializer)
  unreachable
}
