#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_buffer_reference : require

layout(buffer_reference) coherent buffer Results { vec4 rays[]; };
struct Payload { uint index; Results results; };
layout(location = 0) rayPayloadInEXT Payload payload;

void main() {
    payload.results.rays[payload.index].x = payload.index;
}
