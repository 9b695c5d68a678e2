#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_GOOGLE_include_directive : require
#include "payload.h"

layout(shaderRecordEXT) buffer Record { vec4 first; vec2 second; };
layout(location = 0) rayPayloadInEXT Payload payload;

void main() {
    payload.distance = first.w + second.y;
}
