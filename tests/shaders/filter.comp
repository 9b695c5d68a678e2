// A convolution shaped by specialisation constants, which also size an array and the workgroup.
#version 450
layout(local_size_x = 8, local_size_x_id = 0) in;
layout(binding = 0) buffer Output { uint results[]; };
layout(binding = 1) readonly buffer Input { uint words[]; };

layout(constant_id = 1) const int RADIUS = 2;
layout(constant_id = 2) const bool WRAPS = true;
layout(constant_id = 3) const float GAIN = 1.5;
layout(constant_id = 7) const uint BIAS = 9;
const int TAPS = 2 * RADIUS + 1;
const uint OFFSET = WRAPS ? BIAS << 2 : BIAS;
const int KERNEL[5] = int[](1, -4, 6, -4, 1);

shared int tile[gl_WorkGroupSize.x];

void main() {
    int i = int(gl_LocalInvocationID.x), width = int(gl_WorkGroupSize.x);
    tile[i] = int(words[i] & 0xff);
    barrier();
    int window[TAPS];
    for (int tap = 0; tap < TAPS; tap++) {
        int at = i + tap - RADIUS;
        window[tap] = tile[WRAPS ? (at + width) % width : clamp(at, 0, width - 1)];
    }
    int sum = 0;
    for (int tap = 0; tap < TAPS; tap++) sum += window[tap] * KERNEL[tap % 5];
    results[i] = uint(int(sum * GAIN)) + OFFSET;
}
