#version 460
#extension GL_EXT_ray_query : require

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) buffer Output { float results[][24]; };
layout(binding = 1) uniform accelerationStructureEXT scenes[2];

rayQueryEXT lasting;

int traverse(rayQueryEXT query) {
    int candidates = 0;
    while (rayQueryProceedEXT(query)) {
        candidates++;
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
            if (rayQueryGetIntersectionBarycentricsEXT(query, false).x < 0.6) rayQueryConfirmIntersectionEXT(query);
        } else if (!rayQueryGetIntersectionCandidateAABBOpaqueEXT(query)) {
            float distance = 1.75 + 2 * rayQueryGetIntersectionPrimitiveIndexEXT(query, false);
            bool is_first = rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT;
            if (is_first || distance < rayQueryGetIntersectionTEXT(query, true)) {
                rayQueryGenerateIntersectionEXT(query, distance);
            }
        }
    }
    return candidates;
}

void main() {
    uint index = gl_LocalInvocationIndex;
    vec3 origin = vec3((vec2(gl_LocalInvocationID) + 0.47) / 4 - 1, 0);
    rayQueryEXT query, pair[2];
    rayQueryInitializeEXT(query, scenes[0], 0, 7, origin, 0.125, vec3(0, 0, 1), 9);
    rayQueryInitializeEXT(lasting, scenes[1], gl_RayFlagsCullOpaqueEXT, 3, origin.yxz, 0.25, vec3(0, 0, 1), 9);
    results[index][0] = traverse(query);
    if (rayQueryGetIntersectionTypeEXT(query, true) != gl_RayQueryCommittedIntersectionNoneEXT) {
        results[index][1] = rayQueryGetIntersectionTEXT(query, true);
        results[index][2] = rayQueryGetIntersectionInstanceCustomIndexEXT(query, true);
        results[index][3] = rayQueryGetIntersectionInstanceIdEXT(query, true);
        results[index][4] = rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(query, true);
        results[index][5] = rayQueryGetIntersectionGeometryIndexEXT(query, true);
        results[index][6] = (rayQueryGetIntersectionObjectToWorldEXT(query, true) * vec4(origin, 1)).x;
        results[index][7] = rayQueryGetIntersectionWorldToObjectEXT(query, true)[3].y;
        results[index][8] = rayQueryGetIntersectionObjectRayOriginEXT(query, true).x;
        results[index][9] = rayQueryGetIntersectionObjectRayDirectionEXT(query, true).z;
    }

    if (rayQueryProceedEXT(lasting)) {
        rayQueryConfirmIntersectionEXT(lasting);
        rayQueryProceedEXT(lasting);
        // The two sides differ only in an operand that must stay a constant.
        if (index % 2 == 0) {
            results[index][10] = rayQueryGetIntersectionTEXT(lasting, true);
        } else {
            results[index][10] = rayQueryGetIntersectionTEXT(lasting, false);
        }
        results[index][11] = float(rayQueryGetIntersectionFrontFaceEXT(lasting, true));
        rayQueryTerminateEXT(lasting);
    }
    results[index][12] = rayQueryGetRayTMinEXT(lasting) + rayQueryGetRayFlagsEXT(lasting);
    results[index][13] = rayQueryGetWorldRayOriginEXT(lasting).x + rayQueryGetWorldRayDirectionEXT(lasting).z;

    for (uint i = 0; i < 2; i++) rayQueryInitializeEXT(pair[i], scenes[i], gl_RayFlagsOpaqueEXT, 1 + i, origin, 0, vec3(0, 0, 1), 9);
    for (uint i = 0; i < 2; i++) {
        while (rayQueryProceedEXT(pair[i])) {}
        if (rayQueryGetIntersectionTypeEXT(pair[i], true) != 0) results[index][14 + i] = rayQueryGetIntersectionTEXT(pair[i], true);
    }
}
