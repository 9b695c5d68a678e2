// For kernels that tabulate built-ins. Each PUT appends a column, with a cell for every work-item, to the buffer
// `out`. The test lists the same columns in the same order (see tests/opencl/table.rs).

#define ID get_global_id(0)

#define PUT(value) (out[ID] = (value), out += get_global_size(0))

// A work-item takes four rows, one in each lane. The lanes are converted by C's rules and not by a built-in, so that
// a fault shows in the column that has it.
#define PUT4(value)                                                                                                  \
    do {                                                                                                             \
        __typeof__(value) lanes = (value);                                                                           \
        for (int lane = 0; lane < 4; lane++) out[4 * ID + lane] = lanes[lane];                                       \
        out += 4 * get_global_size(0);                                                                               \
    } while (0)
