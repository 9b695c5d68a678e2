#version 450
layout(location = 0) in vec4 position;
layout(location = 0) out vec2 place;

void main() {
    gl_Position = position;
    place = position.xy * 0.5 + 0.5;
}
