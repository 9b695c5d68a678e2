#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_flags_primitive_culling : require

// The scene comes from its address, and a flag that is computed skips one kind of geometry.
layout(local_size_x = 8, local_size_y = 8) in;
layout(primitive_culling);
layout(binding = 0) buffer Output { float results[][4]; };
layout(binding = 2) uniform Scene { uvec2 address; };

void main() {
    uint index = gl_LocalInvocationIndex;
    vec3 origin = vec3((vec2(gl_LocalInvocationID) + 0.47) / 4 - 1, 0);
    rayQueryEXT query;
    uint flags = gl_RayFlagsSkipTrianglesEXT << uint(index % 5 != 0);
    rayQueryInitializeEXT(query, accelerationStructureEXT(address), flags, 7, origin, 0, vec3(0, 0, 1), 9);
    while (rayQueryProceedEXT(query)) {
        results[index][0] += rayQueryGetIntersectionInstanceCustomIndexEXT(query, false);
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
            results[index][1] += rayQueryGetIntersectionTEXT(query, false);
            results[index][2] += rayQueryGetIntersectionBarycentricsEXT(query, false).x;
            results[index][3] += rayQueryGetIntersectionBarycentricsEXT(query, false).y;
        }
    }
}
