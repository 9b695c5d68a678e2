// The float built-ins, on values for which each result is a whole number of sixteenths.
#include "prelude.h"

uint sixteenths(float value) { return (int)__builtin_elementwise_floor(value * 16.0f + 0.5f); }

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
    float3 v = {In[i * 3] >> 26, In[i * 3 + 1] >> 26, In[i * 3 + 2] >> 26};
    v = v * 0.25f - 8.0f;
    Out[i * 10] = sixteenths(__builtin_hlsl_dot(v, v.yzx));
    Out[i * 10 + 1] = sixteenths(__builtin_hlsl_lerp(v.x, v.y, 0.25f));
    Out[i * 10 + 2] = sixteenths(__builtin_hlsl_elementwise_clamp(v.x, -2.0f, 3.0f));
    Out[i * 10 + 3] = sixteenths(__builtin_hlsl_elementwise_frac(v).y);
    Out[i * 10 + 4] = sixteenths(__builtin_hlsl_elementwise_rsqrt((float)(1u << 2 * i)));
    Out[i * 10 + 5] = sixteenths(__builtin_hlsl_elementwise_saturate(v.z));
    Out[i * 10 + 6] = sixteenths(__builtin_hlsl_step(v, v.yzx).x);
    Out[i * 10 + 7] = sixteenths(__builtin_hlsl_crossf32(v, v.zxy).x);
    Out[i * 10 + 8] = sixteenths(__builtin_hlsl_mad(v.x, v.y, v.z));
    Out[i * 10 + 9] = sixteenths(__builtin_elementwise_max(__builtin_elementwise_ceil(v.x), v.y));
}
