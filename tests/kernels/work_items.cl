// SPIR-V keeps these values in vectors of three, but OpenCL C defines a result for any dimension.
#define REPORT(dimension)                   \
    (*out++ = get_global_id(dimension),     \
     *out++ = get_local_id(dimension),      \
     *out++ = get_group_id(dimension),      \
     *out++ = get_global_offset(dimension), \
     *out++ = get_global_size(dimension),   \
     *out++ = get_local_size(dimension),    \
     *out++ = get_num_groups(dimension))

// One work-item answers for all.
bool is_last(void) {
    return get_global_linear_id() + 1 == get_global_size(0) * get_global_size(1) * get_global_size(2);
}

kernel void constant_dimensions(global ulong *out) {
    if (is_last()) REPORT(0), REPORT(1), REPORT(2);
}

kernel void constant_dimension_out_of_range(global ulong *out) {
    if (is_last()) REPORT(3);
}

kernel void given_dimension(uint dimension, global ulong *out) {
    if (is_last()) REPORT(dimension);
}

kernel void whole_range(global ulong *out) {
    if (!is_last()) return;
    *out++ = get_work_dim();
    *out++ = get_global_linear_id();
    *out++ = get_local_linear_id();
    *out++ = get_enqueued_local_size(1);
}
