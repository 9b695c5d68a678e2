#version 450
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 colour;
layout(binding = 0) buffer Output { uint numbers[]; };
layout(binding = 6, r32ui) uniform uimageBuffer words;
layout(binding = 7) uniform textureBuffer texels;

void main() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    float slope = dFdxCoarse(place.x * place.y);
    if (place.x + place.y < 0.51) discard;
    if (pixel.x == 20) imageStore(words, int(pixel.y), imageLoad(words, int(pixel.y)) + pixel.y + imageSize(words));
    if (pixel.x == 21 && pixel.y % 2 == 0) imageStore(words, int(64 + pixel.y), uvec4(7));
    if (pixel.x == 21 && pixel.y % 2 == 1) numbers[128 + pixel.y] = 7;
    colour = texelFetch(texels, int(12 + pixel.x)) * place.x + texelFetch(texels, int(12 + pixel.y)).z + slope;
}
