#version 450
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 colour;
layout(binding = 0) buffer Output { uint survivors[]; };
layout(binding = 1) uniform sampler2D combined[2];

void cut(ivec2 pixel) {
    for (int i = 2; i < 5; i++) {
        if (pixel.x / 2 == i * 3 && pixel.y / 2 != i) discard;
    }
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float height = place.x * place.x + place.y * place.x;
    // These are used on one side of a branch that neighbours take differently.
    vec3 slopes = vec3(dFdxFine(height), dFdyFine(height), fwidthCoarse(height));
    vec4 texel = texture(combined[0], gl_FragCoord.xy / 8);
    colour = vec4(place, 0, 1);
    if ((pixel.x + pixel.y) % 2 == 0) colour = texel + vec4(slopes * 32, 0);
    cut(pixel);
    atomicAdd(survivors[pixel.x], 1);
    if (pixel.y == 7) discard;
}
