// The atomic functions of OpenCL C 2.0 and 3.0.

#define BINS 16

kernel void histogram(global const uchar *samples, global atomic_uint *bins) {
    local atomic_uint group_bins[BINS];
    size_t id = get_local_id(0);

    if (id < BINS) atomic_init(&group_bins[id], 0);
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
    local atomic_uint *bin = &group_bins[samples[get_global_id(0)] % BINS];
    atomic_fetch_add_explicit(bin, 1, memory_order_relaxed, memory_scope_work_group);
    work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_work_group);

    if (id < BINS) {
        uint count = atomic_load_explicit(&group_bins[id], memory_order_acquire, memory_scope_work_group);
        // For all groups but the first, the loop ends only if a failed exchange updates `seen`.
        uint seen = 0;
        while (!atomic_compare_exchange_weak_explicit(&bins[id], &seen, seen + count, memory_order_acq_rel,
                                                      memory_order_relaxed, memory_scope_device)) {
        }
    }
}

// Each function works on a cell of its own, and gives what was there before.
kernel void every_function(int operand, global atomic_int *cell, global int *before) {
    *before++ = atomic_fetch_add(cell++, operand);
    *before++ = atomic_fetch_sub(cell++, operand);
    *before++ = atomic_fetch_and(cell++, operand);
    *before++ = atomic_fetch_or_explicit(cell++, operand, memory_order_release);
    *before++ = atomic_fetch_xor_explicit(cell++, operand, memory_order_acquire, memory_scope_device);
    *before++ = atomic_fetch_min(cell++, operand);
    *before++ = atomic_fetch_max(cell++, operand);
    *before++ = atomic_fetch_min((global atomic_uint *)cell++, (uint)operand);
    *before++ = atomic_fetch_max((global atomic_uint *)cell++, (uint)operand);
    *before++ = atomic_exchange(cell++, operand);
    *before++ = atomic_load(cell);
    atomic_store(cell, operand);
}

kernel void compare_exchange(int expected, int desired, global atomic_int *cell, global int *out) {
    out[0] = atomic_compare_exchange_strong(cell, &expected, desired);
    out[1] = expected;
}
