; A variable has no device address.
; expect: error device address cast
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() #0 {
  %local = alloca i32
  %address = addrspacecast ptr %local to ptr addrspace(5)
  store i32 1, ptr addrspace(5) %address
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
