// SPIR-V's tests give Booleans. OpenCL's give 1 for a scalar, and -1 in each lane of a vector.

#include "table.h"

#define EVERY_TEST(PUT)        \
    PUT(isequal(x, y));        \
    PUT(isnotequal(x, y));     \
    PUT(isgreater(x, y));      \
    PUT(isgreaterequal(x, y)); \
    PUT(isless(x, y));         \
    PUT(islessequal(x, y));    \
    PUT(islessgreater(x, y));  \
    PUT(isordered(x, y));      \
    PUT(isunordered(x, y));    \
    PUT(isfinite(x));          \
    PUT(isinf(x));             \
    PUT(isnan(x));             \
    PUT(isnormal(x));          \
    PUT(signbit(x));           \
    PUT(x < y);                \
    PUT(x != y);               \
    PUT(!(x >= y))

kernel void scalars(global const float *xs, global const float *ys, global long *out) {
    float x = xs[ID], y = ys[ID];
    EVERY_TEST(PUT);
}

kernel void vectors(global const float4 *xs, global const float4 *ys, global long *out) {
    float4 x = xs[ID], y = ys[ID];
    EVERY_TEST(PUT4);
}

// The lanes of these results are 64 bits wide.
kernel void double_vectors(global const float4 *xs, global const float4 *ys, global long *out) {
    double4 x = convert_double4(xs[ID]), y = convert_double4(ys[ID]);
    EVERY_TEST(PUT4);
}

// These look at the top bit of each lane, not at whether it is zero.
kernel void any_and_all(global const int4 *masks, global int *out) {
    int4 mask = masks[ID];
    PUT(any(mask));
    PUT(all(mask));
    PUT(any(mask.x));
    PUT(all(mask.x));
    PUT(any(convert_char4(mask)));
    PUT(all(convert_long4(mask)));
}

// A scalar condition holds when it is not zero.
kernel void select_scalars(global const int *conditions, global int *out) {
    PUT(select(10, 20, conditions[ID]));
    PUT(select(10.0f, 20.0f, (uint)conditions[ID]));
}

// A lane's condition holds when its top bit is set.
kernel void select_vectors(global const int4 *conditions, global int *out) {
    PUT4(select((int4)10, (int4)20, conditions[ID]));
    PUT4(select((float4)10, (float4)20, as_uint4(conditions[ID])));
    PUT4(conditions[ID] ? (int4)20 : (int4)10);
}
