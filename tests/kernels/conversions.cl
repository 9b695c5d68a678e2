#include "table.h"

kernel void rounding_to_integers(global const float *operands, global long *out) {
    float x = operands[ID];
    PUT(convert_int(x));
    PUT(convert_int_rte(x));
    PUT(convert_int_rtz(x));
    PUT(convert_int_rtp(x));
    PUT(convert_int_rtn(x));
    PUT(convert_uint_rtp(fabs(x)));
}

kernel void saturating_floats(global const float4 *operands, global long *out) {
    float4 x = operands[ID];
    PUT4(convert_char4_sat(x));
    PUT4(convert_uchar4_sat(x));
    PUT4(convert_uchar4_sat_rte(x));
    PUT4(convert_short4_sat_rtn(x));
    PUT4(convert_int4_sat(x));
    PUT4(convert_uint4_sat_rtp(x));
}

// Each pairing of signs has its own instruction, and those of equal width are not copies when they saturate.
kernel void between_integers(global const int *operands, global long *out) {
    int x = operands[ID];
    uint u = x;
    PUT(convert_char(x));
    PUT(convert_uint(x));
    PUT(convert_long(u));
    PUT(convert_ulong(x));
    PUT(convert_char_sat(x));
    PUT(convert_uchar_sat(x));
    PUT(convert_char_sat(u));
    PUT(convert_uchar_sat(u));
    PUT(convert_int_sat(x));
    PUT(convert_uint_sat(x));
    PUT(convert_int_sat(u));
    PUT(convert_ulong_sat(x));
    PUT(convert_long_sat(u));
}

kernel void rounding_to_floats(global const int *operands, global float *out) {
    int x = operands[ID];
    PUT(convert_float(x));
    PUT(convert_float((uint)x));
    PUT(convert_float_rtz(x));
    PUT(convert_float_rtp(x));
    PUT(convert_float_rtn(x));
    PUT(convert_float_rtn((uint)x));
    PUT(convert_float_rtp((double)x));
    PUT(convert_float_rtn((double)x));
}
