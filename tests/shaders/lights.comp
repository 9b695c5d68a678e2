// Lighting from a std140 block, whose arrays and nested structs have wide strides.
#version 450
layout(local_size_x = 3, local_size_y = 2) in;

struct Falloff { float terms[3]; vec2 range; };
struct Light { vec3 direction; Falloff falloff; bool is_on; vec3 colour; };

layout(std140, binding = 0) buffer Output { float brightness[6]; vec3 colours[6]; Falloff first; };
layout(std140, binding = 2) uniform Scene { float ambient; Light lights[3]; vec2 grid[2][3]; } scene;

float attenuation(Falloff falloff, float distance) {
    float sum = 0;
    for (int i = 0; i < falloff.terms.length(); i++) sum = sum * distance + falloff.terms[i];
    return sum + falloff.range.y;
}

void main() {
    uvec2 at = gl_GlobalInvocationID.xy;
    vec3 normal = vec3(scene.grid[at.y][at.x], gl_NumWorkGroups.z + gl_WorkGroupID.x);
    vec3 colour = vec3(scene.ambient);
    for (int i = 0; i < 3; i++) {
        Light light = scene.lights[i];
        if (light.is_on) colour += light.colour * abs(dot(normal, light.direction)) + attenuation(light.falloff, at.x);
    }
    colours[gl_LocalInvocationIndex] = colour;
    brightness[gl_LocalInvocationIndex] = dot(colour, vec3(0.25, 0.5, 0.25));
    if (at == uvec2(0)) first = scene.lights[0].falloff;
}
