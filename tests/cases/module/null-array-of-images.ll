; about: SPIR-V has no null for an array of images either.
; lacks: OpConstantNull
; flags: --spirv-max-version=1.3
target triple = "spir"
@g3 = addrspace(0) constant [3 x target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)] undef
