#version 450
layout(location = 0) in Block {
    vec3 tint;
    noperspective vec2 place;
    flat ivec2 signs;
    mat2 turn;
} block;
layout(location = 5) centroid in mat3 basis;
layout(location = 8, component = 0) in float low;
layout(location = 8, component = 2) in vec2 high;
layout(location = 9) flat in int index;
layout(location = 10) in float steps[3];
layout(location = 0) out vec4 colour;
layout(depth_less) out float gl_FragDepth;

void main() {
    int column = int(gl_FragCoord.x) % 3;
    colour.rgb = block.tint + basis[column] * steps[column];
    colour.rg += block.turn * block.place + block.signs + interpolateAtOffset(high, vec2(0.25, -0.125));
    colour.a = gl_FrontFacing ? low + index : high.y - index;
    gl_FragDepth = gl_FragCoord.z * 0.5;
}
