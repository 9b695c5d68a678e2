// Device addresses without 64-bit integers: a list, a choice, narrow numbers that are only stored, matrices and atomics.
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 4) in;

struct Pair { uint first; uvec3 rest; };
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 8) buffer Node { Node next; uint value; };
layout(buffer_reference, buffer_reference_align = 16) readonly buffer Source {
    uint words[8];
    Pair pairs[2];
    layout(row_major) mat2x3 turn;
    uint16_t shorts[8];
    uint8_t bytes[];
};
layout(buffer_reference) coherent buffer Results { uint count; uint values[63]; Pair copies[4]; uint8_t bytes[]; };
layout(push_constant) uniform Addresses { layout(offset = 128) Results results; Source source; };

Node last;

Node node(uint index) {
    uint carry;
    uvec2 base = uvec2(results);
    base.x = uaddCarry(base.x, 512 + 16 * index, carry);
    return Node(base + uvec2(0, carry));
}

uint sum(Node list) {
    uint total = 0;
    for (; uvec2(list) != uvec2(0); list = list.next) {
        total = total * 3 + list.value;
        last = list;
    }
    return total;
}

void main() {
    uint i = gl_LocalInvocationIndex;
    Node mine[3];
    for (uint n = 0; n < 3; n++) mine[n] = node(3 * i + n);
    for (uint n = 0; n < 3; n++) {
        mine[n].next = n < 2 ? mine[n + 1] : Node(uvec2(0));
        mine[n].value = source.words[(i + n) & 7];
    }
    results.values[i] = sum(mine[source.words[i] % 3]) ^ last.value;
    // Addresses differ from run to run, so they must not stay in the output.
    for (uint n = 0; n < 3; n++) mine[n].next = Node(uvec2(0));

    results.values[4 + i] = uint(source.shorts[7 - i]) + uint(source.bytes[source.words[i] & 15]);
    results.values[8 + i] = floatBitsToUint(source.turn[i & 1][i % 3]);
    results.copies[i] = source.pairs[i & 1];
    results.bytes[i * 3] = uint8_t(source.words[i]);
    atomicAdd(results.count, source.words[i]);
    memoryBarrierBuffer();
    barrier();
    results.values[12 + i] = results.values[(i + 1) & 3] + results.count;
}
