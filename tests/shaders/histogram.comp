// Atomics on shared memory and on a buffer, whose results do not depend on their order.
#version 450
layout(local_size_x = 16) in;

layout(binding = 0) coherent buffer Output {
    uint bins[16];
    int lowest, highest;
    uint largest, any_bits, parity, tickets, common_bits, winners, flag;
    uint swapped[16];
};
layout(binding = 1) readonly buffer Input { uint words[]; };

shared uint counts[16];
shared uint next_ticket, mask;

void main() {
    uint lane = gl_LocalInvocationIndex;
    counts[lane] = 0;
    if (lane == 0) {
        next_ticket = 0;
        mask = ~0u;
    }
    barrier();
    for (uint i = lane; i < words.length(); i += 16) {
        uint word = words[i];
        atomicAdd(counts[word >> 28], 1);
        atomicMin(lowest, int(word));
        atomicMax(highest, int(word));
        atomicMax(largest, word);
        atomicOr(any_bits, word & words[0]);
        atomicXor(parity, word);
        atomicAnd(mask, word | words[1]);
    }
    atomicAdd(tickets, atomicAdd(next_ticket, 3));
    if (atomicCompSwap(flag, 0, 77) == 0) atomicAdd(winners, 1);
    groupMemoryBarrier();
    memoryBarrierBuffer();
    barrier();
    swapped[lane] = atomicExchange(counts[15 - lane], lane);
    barrier();
    bins[lane] = counts[lane];
    if (lane == 0) common_bits = mask;
}
