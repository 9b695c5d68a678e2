#version 450
layout(triangles, equal_spacing, cw) in;
layout(location = 0) in vec2 corner[];
layout(location = 1) patch in vec2 middle;
layout(location = 0) out vec2 place;

void main() {
    gl_Position = vec4(0);
    place = middle * gl_TessCoord.x * gl_TessCoord.y;
    for (int i = 0; i < 3; i++) {
        gl_Position += gl_in[i].gl_Position * gl_TessCoord[i];
        place += corner[i] * gl_TessCoord[i];
    }
}
