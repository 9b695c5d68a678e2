#version 450
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 colour;
layout(binding = 5, r32i) uniform coherent iimage2D counts;
layout(binding = 6, r32ui) uniform uimageBuffer sums;
layout(binding = 7) uniform textureBuffer texels;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int old = imageLoad(counts, pixel).x >> 20;
    imageStore(counts, pixel, ivec4(old - pixel.x));
    int lower = imageAtomicMin(counts, pixel, -pixel.y);
    imageAtomicCompSwap(counts, pixel, -3, 99);
    imageAtomicAdd(sums, pixel.y, uint(pixel.x));
    // An optimiser merges these two into one atomic, on a choice of addresses.
    if (pixel.x % 3 == 0) {
        imageAtomicAdd(sums, 32 + pixel.y, 5u);
    } else {
        imageAtomicAdd(sums, 128 + pixel.x, 5u);
    }
    if (pixel.x == 0) imageStore(sums, 64 + pixel.y, uvec4(imageSize(sums) + imageSize(counts).y));
    colour = texelFetch(texels, 12 + pixel.x) + vec4(old, lower, place);
}
