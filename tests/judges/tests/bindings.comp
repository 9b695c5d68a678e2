#version 450
layout(binding = 0) buffer Output { uint results[]; };
layout(binding = 1) readonly buffer Input { uint words[]; };
layout(binding = 2) uniform Uniform { uvec4 uniforms; };
layout(push_constant) uniform Push { uvec4 pushed; };

void main() {
    results[0] += words[0];
    results[1] = uniforms.y;
    results[2] = pushed.z;
    results[3] = words.length();
}
