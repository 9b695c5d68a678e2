#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_GOOGLE_include_directive : require
#include "payload.h"

layout(binding = 1) uniform accelerationStructureEXT scenes[2];
layout(shaderRecordEXT) buffer Record { float weights[8]; };
layout(location = 0) rayPayloadInEXT Payload payload;
layout(location = 1) rayPayloadEXT Payload behind;
hitAttributeEXT vec2 place;

void main() {
    vec3 point = gl_WorldRayOriginEXT + gl_HitTEXT * gl_WorldRayDirectionEXT;
    payload.distance = gl_HitTEXT + gl_RayTminEXT;
    payload.colour += vec3(place, gl_InstanceCustomIndexEXT) + gl_WorldToObjectEXT * vec4(point, 1);
    payload.frame += mat2(gl_ObjectToWorldEXT) * weights[gl_PrimitiveID + 2 * gl_InstanceID];
    payload.visits += int(gl_HitKindEXT + gl_GeometryIndexEXT + gl_IncomingRayFlagsEXT);
    payload.is_hit = true;
    if (payload.depth == 0) {
        behind = Payload(0, gl_ObjectRayOriginEXT, 0, false, mat2(0), 1);
        traceRayEXT(scenes[1], gl_RayFlagsOpaqueEXT, 3, 0, 0, 1, point, 0.01, gl_WorldRayDirectionEXT, 9, 1);
        payload.colour += behind.is_hit ? behind.colour / 4 : vec3(behind.distance);
    }
}
