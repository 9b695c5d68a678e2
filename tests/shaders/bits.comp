// Bit fields, carries, 64-bit integers and doubles.
#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 4) in;

struct Result { uvec4 fields; ivec4 counts; uvec4 carries; ivec4 signs; u64vec2 wide; int64_t quotient; dvec2 reals; };

layout(binding = 0) buffer Output { Result results[]; };
layout(binding = 1) readonly buffer Input { uvec4 words[4]; uint64_t seeds[]; };

uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ul;
    return x ^ x >> 27;
}

void main() {
    uint i = gl_GlobalInvocationID.x;
    uvec4 u = words[i];
    ivec4 s = ivec4(u);
    int offset = s.w & 15, count = s.z & 15;
    Result r;
    r.fields = uvec4(bitfieldExtract(u.x, offset, count), bitfieldExtract(s.y, offset, 9),
                     bitfieldInsert(u.x, u.y, offset, count), bitfieldReverse(u.z));
    r.counts = ivec4(bitCount(u.x), findLSB(u.y << offset), findMSB(u.z >> count), findMSB(s.w >> count));
    r.counts += findMSB(u & 1) + findLSB(u & 2);

    uint carry, borrow, high, low;
    r.carries.xy = uvec2(uaddCarry(u.x, u.y, carry), usubBorrow(u.z, u.w, borrow));
    umulExtended(u.x, u.z, high, low);
    r.carries.zw = uvec2(high + carry, low + borrow);
    imulExtended(s.x, s.y, r.signs.x, r.signs.y);
    r.signs.zw = abs(s.xy) / (count + 1) * sign(s.zw) + clamp(s.zw >> 24, -50, 50);

    uint64_t mixed = scramble(seeds[i] + packUint2x32(u.xy));
    r.wide = u64vec2(mixed % (u.z | 1), max(mixed, seeds[i + 1]) << offset);
    r.quotient = int64_t(mixed) / (s.x | 1) >> 3;
    double real = double(s.x) * 0.125lf + double(mixed >> 40);
    r.reals = dvec2(floor(real) - min(real, float(count)), packDouble2x32(uvec2(u.y, 0x40000000 | u.z >> 8)));
    r.wide.x += doubleBitsToUint64(real) + uint64_t(abs(real));
    results[i] = r;
}
