// The messages of two branches, which an optimiser must not merge.
#version 450
#extension GL_EXT_debug_printf : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Output { uint results[]; };

void main() {
    uint i = gl_LocalInvocationIndex;
    if (results[i] > 0) debugPrintfEXT("%u is \"full\"\n", i); else debugPrintfEXT("%u is empty", i);
    debugPrintfEXT("%v3f, %d", vec3(gl_GlobalInvocationID), -7);
    debugPrintfEXT("");
}
