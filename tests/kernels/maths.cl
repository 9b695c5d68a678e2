#include "table.h"

// Most of these have a neighbour with a similar name or number, and operands that must not be swapped.
kernel void scalars(global const float2 *operands, global float *out) {
    float x = operands[ID].x, y = operands[ID].y;
    PUT(floor(x));
    PUT(ceil(x));
    PUT(trunc(x));
    PUT(round(x));
    PUT(rint(x));
    PUT(sign(x));
    PUT(copysign(y, x));
    PUT(fdim(x, y));
    PUT(fmod(x, y));
    PUT(remainder(x, y));
    PUT(maxmag(x, y));
    PUT(fma(x, y, 3.0f));
    PUT(mad(x, y, 3.0f));
    PUT(atan2(x, y));
    PUT(pow(y, x));
    PUT(pown(x, 3));
    PUT(rootn(x, 3));
    PUT(rsqrt(y));
    PUT(exp2(x));
    PUT(log10(y));
    PUT(ilogb(y));
    PUT(degrees(x));
}

// SPIR-V wants operands of one type, so the scalars have to be spread over a vector.
kernel void vector_with_scalars(global const float4 *operands, float low, float high, int power, global float *out) {
    float4 x = operands[ID];
    PUT4(min(x, high));
    PUT4(max(x, low));
    PUT4(fmin(x, high));
    PUT4(fmax(x, low));
    PUT4(clamp(x, low, high));
    PUT4(mix(x, x * x, 0.25f));
    PUT4(step(low, x));
    PUT4(smoothstep(low, high, x));
    PUT4(ldexp(x, power));
}

// The second result goes through a pointer, whose type the translator has to work out from the name.
kernel void second_results(global const float *operands, global float *out) {
    float x = operands[ID], second;
    int integer;
    PUT(fract(x, &second));
    PUT(second);
    PUT(modf(x, &second));
    PUT(second);
    PUT(sincos(x, &second));
    PUT(second);
    PUT(frexp(x, &integer));
    PUT(integer);
    PUT(remquo(x, 2.0f, &integer));
    PUT(integer);
}

kernel void second_results_in_memory(global const float4 *operands, global float4 *floors, global float *out) {
    local int4 exponents[4];
    PUT4(fract(operands[ID], &floors[ID]));
    PUT4(frexp(operands[ID], &exponents[get_local_id(0)]));
    int4 exponent = exponents[get_local_id(0)];
    PUT4(exponent);
}

// For scalars `dot` is a product, and no OpDot.
kernel void geometry(float4 a, float4 b, global float *out) {
    PUT(dot(a, b));
    PUT(dot(a.x, b.x));
    PUT(length(a.xyz));
    PUT(distance(a.xy, b.xy));
    PUT(normalize(a.xyz).z);
    PUT(cross(a.xyz, b.xyz).x);
}

kernel void shuffles(int4 a, int4 b, uint4 mask, global int4 *out) {
    *out++ = shuffle(a, mask);
    *out++ = shuffle2(a, b, mask);
}
