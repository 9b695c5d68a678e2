// A cbuffer with vectors of three lanes, which take less room there than LLVM gives them.
#include "prelude.h"

struct Light { uint3 colour; uint power; };

cbuffer Scene : register(b2) {
    uint3 eye;
    uint time;
    uint3 up;
    vector<uint, 4> plane;
    uint3 corners[2];
    Light lights[2];
    uint only[1];
}

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
    uint words[] = {eye[i + 1], time, up.z, plane[i], corners[i].y, lights[i].colour.z, lights[i].power, only[0]};
    for (uint n = 0; n < 8; n++) Out[i * 8 + n] = words[n];
}
