#version 450
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 3) out;
layout(location = 0) in vec2 corner[];
layout(location = 0) out vec2 place;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = vec4(gl_in[i].gl_Position.xy * 0.47 + (gl_InvocationID - 0.51), 0.5, 1);
        gl_PrimitiveID = gl_PrimitiveIDIn * 2 + gl_InvocationID;
        place = corner[i];
        EmitVertex();
    }
    EndPrimitive();
}
