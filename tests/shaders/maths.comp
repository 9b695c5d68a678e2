// GLSL.std.450 on floats. What is inexact is rounded to sixteenths.
#version 450
layout(binding = 0) buffer Output { ivec4 results[]; };
layout(binding = 1) readonly buffer Input { vec4 inputs[]; };

uint next = 0;
void keep(vec4 value) { results[next++] = ivec4(floor(value * 16 + 0.37)); }

void main() {
    vec4 a = inputs[0] * 0.75, b = inputs[1], unit = inputs[2] / 16, positive = abs(inputs[3]) + 1;
    keep(floor(a)); keep(ceil(a)); keep(trunc(a)); keep(roundEven(a)); keep(round(a + 0.125)); keep(fract(a));
    keep(sign(a)); keep(min(a, b)); keep(max(a, 1)); keep(clamp(a, -positive, positive)); keep(mod(a, positive));
    keep(mix(a, b, unit)); keep(mix(a, b, lessThan(a, b))); keep(step(a, b)); keep(smoothstep(-8, 8, a));
    keep(fma(a, b, unit)); keep(sqrt(positive)); keep(inversesqrt(positive)); keep(pow(positive, unit));
    keep(exp(unit)); keep(exp2(unit)); keep(log(positive)); keep(log2(positive));
    keep(sin(a)); keep(cos(a)); keep(tan(unit)); keep(asin(unit)); keep(acos(unit)); keep(atan(a));
    keep(atan(a, positive)); keep(sinh(unit)); keep(cosh(unit)); keep(tanh(unit));
    keep(asinh(a)); keep(acosh(positive)); keep(atanh(unit)); keep(radians(a)); keep(degrees(unit));
    keep(vec4(cross(a.xyz, b.xyz), length(a))); keep(vec4(normalize(positive.xyz), distance(a, b)));
    keep(reflect(a, unit)); keep(refract(unit, normalize(positive), 0.5)); keep(faceforward(a, b, unit));

    vec4 whole;
    ivec4 exponent;
    keep(modf(a, whole)); keep(whole);
    keep(frexp(positive, exponent)); keep(ldexp(b, exponent));
    keep(vec4(isnan(a.x), isinf(b.y), any(greaterThan(a, b)), all(notEqual(a, b))));

    uvec4 packed = uvec4(packUnorm4x8(unit), packSnorm4x8(unit), packHalf2x16(a.xy), packSnorm2x16(unit.zw));
    results[next++] = ivec4(packed);
    keep(unpackUnorm4x8(packed.y)); keep(unpackSnorm4x8(packed.x));
    keep(vec4(unpackHalf2x16(packed.z), unpackUnorm2x16(packed.w)));
}
