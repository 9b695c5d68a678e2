// What each HLSL shader starts with. Debian's clang has no hlsl.h.

typedef unsigned int uint;
typedef vector<uint, 3> uint3;
typedef vector<int, 2> int2;
typedef vector<float, 3> float3;

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;
