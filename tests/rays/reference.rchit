#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_buffer_reference : require

layout(buffer_reference) coherent buffer Results { vec4 rays[]; };
struct Payload { uint index; Results results; };
layout(location = 0) rayPayloadInEXT Payload payload;
hitAttributeEXT vec2 place;

void main() {
    Payload own = payload;
    own.results.rays[own.index] = vec4(gl_HitTEXT, place, gl_InstanceCustomIndexEXT);
}
