; about: A library keeps an unused variable, whose bytes then need Int8.
; has: Capability Int8
; flags: --spirv-max-version=1.6
target triple = "spirv-unknown-vulkan1.1-compute"
@g2 = external addrspace(13) global { { <4 x float>, i8, {  }, i8 }, i32 } 
@llvm.used = appending global [1 x ptr addrspace(13)] [ptr addrspace(13) @g2], section "llvm.metadata"
@g3 = external unnamed_addr addrspace(3) global { <4 x float>, i8, {  }, i8 }
