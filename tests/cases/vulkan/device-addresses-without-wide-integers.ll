; Wide and negative offsets, comparisons and null need neither Int64 nor bytes.
; device: vulkan
; has: OpMemoryModel PhysicalStorageBuffer64 GLSL450
; has: OpLoad %v2uint %\S+ Aligned 8
; lacks: OpCapability (Int64|Int8|StorageBuffer8BitAccess)
; in: 2 fffffffe 30 40 50 60 70 80
; out: 70 50 30 1 1 50 60 40
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@pushed = external addrspace(13) externally_initialized global { [32 x i32], ptr addrspace(5), ptr addrspace(5) }

define void @main() #0 {
  %slot = alloca { i32, ptr addrspace(5) }
  %out = load ptr addrspace(5), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @pushed, i32 128)
  %in = load ptr addrspace(5), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @pushed, i32 136)
  %pair = load <2 x i32>, ptr addrspace(5) %in, align 8
  %two = extractelement <2 x i32> %pair, i32 0
  %minus = extractelement <2 x i32> %pair, i32 1
  %unsigned = zext i32 %two to i64
  %signed = sext i32 %minus to i64
  %scaled = mul i64 %unsigned, 12
  %far = getelementptr i8, ptr addrspace(5) %in, i64 %scaled
  %back = getelementptr i32, ptr addrspace(5) %far, i64 %signed
  %difference = sub i64 0, %unsigned
  %first = getelementptr [2 x i32], ptr addrspace(5) %far, i64 %difference
  %before = getelementptr i8, ptr addrspace(5) %back, i64 -4
  %a = load i32, ptr addrspace(5) %far
  %b = load i32, ptr addrspace(5) %back
  %c = load i32, ptr addrspace(5) %first
  %is_less = icmp ult ptr addrspace(5) %back, %far
  %d = zext i1 %is_less to i32
  store { i32, ptr addrspace(5) } zeroinitializer, ptr %slot
  %kept = load { i32, ptr addrspace(5) }, ptr %slot
  %none = extractvalue { i32, ptr addrspace(5) } %kept, 1
  %is_null = icmp eq ptr addrspace(5) %none, null
  %e = zext i1 %is_null to i32
  %chosen = select i1 %is_null, ptr addrspace(5) %before, ptr addrspace(5) null
  %f = load i32, ptr addrspace(5) %chosen
  %r0 = insertvalue [5 x i32] poison, i32 %a, 0
  %r1 = insertvalue [5 x i32] %r0, i32 %b, 1
  %r2 = insertvalue [5 x i32] %r1, i32 %c, 2
  %r3 = insertvalue [5 x i32] %r2, i32 %d, 3
  %r4 = insertvalue [5 x i32] %r3, i32 %e, 4
  store [5 x i32] %r4, ptr addrspace(5) %out
  %rest = getelementptr i32, ptr addrspace(5) %out, i32 5
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) align 4 %rest, ptr addrspace(5) align 4 %back, i32 8, i1 false)
  %last = getelementptr { [7 x i32], i32 }, ptr addrspace(5) %out, i32 0, i32 1
  store i32 %f, ptr addrspace(5) %last
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
