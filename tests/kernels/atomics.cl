// The atomic functions of OpenCL C 1.2.

#define BINS 16

kernel void histogram(global const uchar *samples, global uint *bins) {
    local uint group_bins[BINS];
    size_t id = get_local_id(0);

    if (id < BINS) group_bins[id] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_inc(&group_bins[samples[get_global_id(0)] % BINS]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < BINS) atomic_add(&bins[id], group_bins[id]);
}

// Each function works on a cell of its own, and gives what was there before.
kernel void every_function(int operand, global int *cell, global int *before) {
    *before++ = atomic_add(cell++, operand);
    *before++ = atomic_sub(cell++, operand);
    *before++ = atomic_inc(cell++);
    *before++ = atomic_dec(cell++);
    *before++ = atomic_and(cell++, operand);
    *before++ = atomic_or(cell++, operand);
    *before++ = atomic_xor(cell++, operand);
    *before++ = atomic_min(cell++, operand);
    *before++ = atomic_max(cell++, operand);
    *before++ = atomic_min((global uint *)cell++, (uint)operand);
    *before++ = atomic_max((global uint *)cell++, (uint)operand);
    *before++ = atomic_xchg(cell++, operand);
    *before++ = as_int(atomic_xchg((global float *)cell++, as_float(operand)));

    // SPIR-V takes the comparand and the new value in the other order.
    int comparand = *cell;
    *before++ = atomic_cmpxchg(cell++, comparand, operand);
    *before++ = atomic_cmpxchg(cell++, comparand + 1, operand);
}
