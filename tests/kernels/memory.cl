// Offsets count whole vectors. The pointers are one element past an aligned address.
kernel void vectors(global const int *source, constant int *table, global int *out) {
    int scratch[4];
    vstore4(vload4(1, source + 1), 0, scratch);
    vstore2(vload2(1, scratch), 0, out);
    vstore3(vload3(2, table + 1), 1, out - 1);
    vstore8(vload8(1, source + 1), 0, out + 5);
}

// The `vloada` and `vstorea` forms step over three halves as if there were four.
kernel void load_halves(global const half *halves, global float *out) {
    *out = vload_half(1, halves);
    vstore2(vload_half2(1, halves), 0, out + 1);
    vstore3(vload_half3(1, halves), 0, out + 3);
    vstore3(vloada_half3(1, halves), 0, out + 6);
}

kernel void store_halves(float4 values, global half *packed, global half *aligned) {
    vstore_half3(values.xyz, 1, packed);
    vstorea_half3(values.xyz, 1, aligned);
}

kernel void round_halves(float4 values, global half *out) {
    vstore_half4(values, 0, out);
    vstore_half4_rte(values, 1, out);
    vstore_half4_rtz(values, 2, out);
    vstore_half4_rtp(values, 3, out);
    vstore_half4_rtn(values, 4, out);
    vstore_half_rtp(values.x, 20, out);
}

#define GROUP 8

// Each group gathers every third element of its part of `source`, and writes them back doubled and reversed.
kernel void async_copies(global const int *source, global int *out) {
    local int gathered[GROUP], reversed[GROUP];
    size_t start = get_group_id(0) * GROUP, id = get_local_id(0);

    prefetch(source + 3 * start, 3 * GROUP);
    event_t event = async_work_group_strided_copy(gathered, source + 3 * start, GROUP, 3, 0);
    wait_group_events(1, &event);

    reversed[GROUP - 1 - id] = 2 * gathered[id];
    barrier(CLK_LOCAL_MEM_FENCE);

    event_t halves[2];
    halves[0] = async_work_group_copy(out + start, reversed, GROUP / 2, 0);
    halves[1] = async_work_group_copy(out + start + GROUP / 2, reversed + GROUP / 2, GROUP / 2, 0);
    wait_group_events(2, halves);
}

// clang fills these arrays with llvm.memset and llvm.memcpy.
kernel void private_arrays(int index, global int *out) {
    int zeros[16] = {0};
    int primes[8] = {2, 3, 5, 7, 11, 13, 17, 19};
    zeros[index] = 1;
    primes[index] = -primes[index];
    for (int i = 0; i < 8; i++) out[i] = primes[i] + 100 * zeros[i + 1];
}
