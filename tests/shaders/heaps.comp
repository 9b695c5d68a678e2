#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_ray_query : require

layout(local_size_x = 8) in;
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap, rgba8) uniform image2D images[];
layout(descriptor_heap) uniform accelerationStructureEXT scenes[];
layout(descriptor_heap) uniform Settings { uint first; mat3 turn; } settings[];
layout(descriptor_heap) readonly buffer Source { vec2 places[]; } sources[];
layout(descriptor_heap) coherent buffer Target { uint count; vec4 colours[]; } targets[];

void main() {
    uint own = gl_LocalInvocationIndex, first = settings[3].first;
    vec4 colour = textureLod(sampler2D(textures[nonuniformEXT(first + own)], samplers[1]), sources[first].places[own], 0);
    targets[nonuniformEXT(own)].colours[atomicAdd(targets[7].count, sources[2].places.length())] = colour;
    imageStore(images[first], ivec2(own), vec4(settings[first].turn * colour.xyz, 1));
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scenes[4], 0, 255, colour.xyz, 0, colour.zyx, 1);
}
