#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_GOOGLE_include_directive : require
#include "payload.h"

layout(location = 0) rayPayloadInEXT Payload payload;
layout(location = 1) callableDataEXT Request request;

void main() {
    request = Request(2, vec3[](gl_WorldRayOriginEXT, payload.colour));
    executeCallableEXT(0, 1);
    payload.colour = request.values[0];
    payload.distance = gl_RayTmaxEXT;
}
