// Vectors of three lanes with the room of four, which must not be taken for HLSL's.
#version 450
layout(local_size_x = 4) in;
layout(binding = 0, std430) buffer Output { uvec3 results[]; };
layout(binding = 1, std430) readonly buffer Input { uvec3 triples[]; };
layout(push_constant) uniform Pushed { uvec3 scale; uvec4 bias; };

void main() {
    uint i = gl_LocalInvocationIndex;
    results[i] = triples[i + 1] * scale + bias.yzw;
}
