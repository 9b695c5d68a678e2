#version 450
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 colour;
layout(binding = 1) uniform sampler2D combined[2];
layout(binding = 2) uniform Constants { layout(offset = 192) float choice; };
layout(binding = 3) uniform texture2D picture;
layout(binding = 4) uniform sampler linear;

vec4 blur(texture2D image, sampler how, vec2 at) {
    vec4 sum = vec4(0);
    for (int i = 0; i < 3; i++) sum += textureLod(sampler2D(image, how), at + i / 8.0, i);
    return sum;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec2 at = gl_FragCoord.xy / 32;
    colour = texture(combined[0], at * 2) + texture(combined[choice > 9 ? 0 : 1], at, 1.0) / 2;
    colour += textureGrad(combined[1], at, vec2(0.125, 0), vec2(0, 0.125)) / 3;
    colour += textureProj(combined[1], vec3(at, 2)) / 4;
    colour += textureGather(combined[0], at + 1.0 / 128, 2) / 5;
    if (pixel.y > 9) colour += texelFetch(combined[1], pixel, 0);
    colour += texelFetch(combined[1], pixel / 2, 1);
    colour += texelFetchOffset(combined[0], pixel / 4, 1, ivec2(1, 2)) / 6;
    colour += blur(picture, linear, at) / 7;
    // Each side has its own constant offset, so an optimiser must not merge the two.
    if (pixel.x % 3 == 0) {
        colour += textureLodOffset(combined[0], at, 0, ivec2(1, -2));
    } else {
        colour += textureLodOffset(combined[1], at, 0, ivec2(-3, 1));
    }
    colour.rg += textureSize(combined[0], 1) + textureQueryLod(combined[1], at * 4);
    colour.b += textureQueryLevels(combined[0]) + place.x;
}
