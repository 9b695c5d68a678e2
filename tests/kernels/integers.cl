// The test defines T, the integer type, and T4, its vector.

#include "table.h"

// Whether an integer is signed shows only in the mangled name, and SPIR-V has an instruction for each.
kernel void scalars(global const long *operands, global long *out) {
    T x = operands[3 * ID], y = operands[3 * ID + 1], z = operands[3 * ID + 2];
    PUT(abs(x));
    PUT(abs_diff(x, y));
    PUT(add_sat(x, y));
    PUT(sub_sat(x, y));
    PUT(hadd(x, y));
    PUT(rhadd(x, y));
    PUT(min(x, y));
    PUT(max(x, y));
    PUT(clamp(x, min(y, z), max(y, z)));
    PUT(mul_hi(x, y));
    PUT(mad_hi(x, y, z));
    PUT(mad_sat(x, y, z));
    PUT(clz(x));
    PUT(popcount(x));
    PUT(rotate(x, y));
    PUT(bitselect(x, y, z));
}

// SPIR-V wants operands of one type, so the scalars have to be spread over a vector.
kernel void vector_with_scalars(global const long4 *operands, long low, long high, global long *out) {
    T4 x = __builtin_convertvector(operands[ID], T4);
    PUT4(min(x, (T)high));
    PUT4(max(x, (T)low));
    PUT4(clamp(x, (T)low, (T)high));
}

// These exist for some widths only.
kernel void narrow(global const int *operands, global long *out) {
    int x = operands[2 * ID], y = operands[2 * ID + 1];
    PUT(upsample((char)x, (uchar)y));
    PUT(upsample((uchar)x, (uchar)y));
    PUT(upsample(x, (uint)y));
    PUT(mul24(x, y));
    PUT(mad24(x, y, 5));
    PUT(mad24((uint)x & 0xffff, (uint)y & 0xffff, 5u));
}
