#version 450
layout(location = 0) in vec4 position;
layout(location = 1) in ivec4 numbers;
layout(binding = 2) uniform Constants { layout(offset = 192) mat3 tints; layout(row_major) mat2 turn; };

layout(location = 0) out Block {
    vec3 tint;
    noperspective vec2 place;
    flat ivec2 signs;
    mat2 turn;
} block;
layout(location = 5) out mat3 basis;
layout(location = 8, component = 0) out float low;
layout(location = 8, component = 2) out vec2 high;
layout(location = 9) flat out int index;
layout(location = 10) out float steps[3];
layout(location = 13) out vec4 unwritten;
invariant gl_Position;

void main() {
    gl_Position = position;
    gl_ClipDistance[0] = position.x + position.y + 1.53;
    block.tint = tints * position.xyz;
    block.place = position.xy;
    block.signs = numbers.xy >> 1;
    block.turn = turn * position.z;
    basis = transpose(tints) * position.x;
    low = numbers.z;
    high = numbers.wx;
    index = gl_VertexIndex - gl_InstanceIndex - 2;
    for (int i = 0; i < 3; i++) steps[i] = position[i] * (i + 1);
}
