// Structured buffers and push constants with vectors of three lanes, which take the room of three there.
#include "prelude.h"

struct Inner { uint3 a; };
struct Record { uint first; Inner inner; uint3 pair[2]; uint last; };
struct Pushed { uint3 a; uint b; uint3 c; };

[[vk::binding(0)]] RWStructuredBuffer<Record> Records;
[[vk::binding(1)]] StructuredBuffer<Record> Sources;
[[vk::binding(1)]] StructuredBuffer<uint3> Triples;
[[vk::push_constant]] Pushed pushed;

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
    Record record = Sources[i + 1];
    record.first = Triples[i + 2].y;
    record.last = pushed.b + pushed.c[i];
    Records[i] = record;
    Records[i].pair[i].z = Sources[0].pair[1 - i].x;
}
