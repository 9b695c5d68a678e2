// A bitonic sort and a prefix sum in shared memory, with barriers in loops and in a function.
#version 450
layout(local_size_x = 32) in;
layout(binding = 0) buffer Output { uint results[]; };
layout(binding = 1) readonly buffer Input { uint words[]; };

struct Entry { uint key; uint origin; };
shared Entry entries[32];
shared uint sums[2][32];

void order(uint i, uint partner, bool rises) {
    if (partner > i && (entries[i].key > entries[partner].key) == rises) {
        Entry held = entries[i];
        entries[i] = entries[partner];
        entries[partner] = held;
    }
    memoryBarrierShared();
    barrier();
}

void main() {
    uint i = gl_LocalInvocationID.x;
    entries[i] = Entry(words[i], i);
    barrier();
    for (uint size = 2; size <= 32; size *= 2)
        for (uint stride = size / 2; stride > 0; stride /= 2) order(i, i ^ stride, (i & size) == 0);

    uint side = 0;
    sums[side][i] = entries[i].key >> 8;
    for (uint reach = 1; reach < 32; reach <<= 1, side ^= 1) {
        barrier();
        sums[side ^ 1][i] = sums[side][i] + (i >= reach ? sums[side][i - reach] : 0);
    }
    results[i] = entries[i].origin;
    results[32 + i] = sums[side][i];
}
