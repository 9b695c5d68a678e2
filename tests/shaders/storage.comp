// Numbers of 8 and 16 bits that are only loaded, converted and stored. An optimiser narrows all that is done with them.
#version 450
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 4) in;

struct Results { float16_t halves[6]; uint16_t shorts[4]; uint8_t bytes[8]; uint words[3]; };
layout(binding = 0) buffer Output { Results results[]; };
layout(binding = 1) readonly buffer Bytes { uint8_t bytes[]; };
layout(binding = 1) readonly buffer Shorts { int16_t shorts[]; };
layout(binding = 2) uniform Halves { f16vec2 unused; f16vec2 pair; f16vec4 quad; };

void main() {
    uint i = gl_LocalInvocationIndex;
    uint a = uint(bytes[i]), b = uint(bytes[i + 4]);
    int s = int(shorts[i + 4]), t = int(shorts[i + 8]);
    float x = vec2(pair).x, y = vec4(quad)[i];

    results[i].halves[0] = float16_t(x + y);
    results[i].halves[1] = float16_t(ceil(y));
    results[i].halves[2] = float16_t(-abs(y));
    results[i].halves[3] = float16_t(a < b ? x : 2.5);
    results[i].halves[4] = float16_t(1.25);
    results[i].halves[5] = float16_t(float(a));
    results[i].shorts[0] = uint16_t(uint(s * t + 9));
    results[i].shorts[1] = uint16_t(uint(max(s, t)));
    results[i].shorts[2] = uint16_t(uint(s >> 3));
    results[i].shorts[3] = uint16_t(0xbeefu);
    results[i].bytes[0] = uint8_t(a + b);
    results[i].bytes[1] = uint8_t(min(a, b));
    results[i].bytes[2] = uint8_t(a / (b | 1));
    results[i].bytes[3] = uint8_t(a > b ? a - b : 0);
    results[i].bytes[4] = uint8_t(a << 3 | a >> 5);
    results[i].bytes[5] = uint8_t(200u);
    results[i].words[0] = uint(s < 0) + 2 * uint((a & 128) != 0) + 4 * uint(x < y);
    results[i].words[1] = bitCount(a);

    uint last = a;
    for (uint n = 0; n < (b & 7); n++) last = uint(bytes[last & 63]);
    switch (last) {
    case 200: results[i].words[2] = 1; break;
    case 131: results[i].bytes[6] = uint8_t(b); break;
    default: results[i].bytes[7] = uint8_t(last);
    }
}
