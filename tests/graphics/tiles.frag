#version 460
#extension GL_EXT_mesh_shader : require

layout(location = 0) in Vertex { vec3 tint; flat int shift; } vertex;
layout(location = 2) perprimitiveEXT in vec2 marks;
layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(vertex.tint + vertex.shift, marks.x + 0.5 * marks.y + gl_PrimitiveID);
}
