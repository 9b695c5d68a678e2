#version 450
layout(vertices = 3) out;
layout(location = 0) in vec2 place[];
layout(location = 0) out vec2 corner[];
layout(location = 1) patch out vec2 middle;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    corner[gl_InvocationID] = place[gl_InvocationID] * gl_PatchVerticesIn;
    barrier();
    if (gl_InvocationID == 0) {
        middle = (corner[1] + corner[2]) / 2;
        gl_TessLevelInner[0] = 2 + gl_PrimitiveID;
        for (int i = 0; i < 3; i++) gl_TessLevelOuter[i] = 2;
    }
}
