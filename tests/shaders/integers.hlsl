// Signed division and remainder with each pair of signs, and the integer built-ins.
#include "prelude.h"

[numthreads(8, 1, 1)]
void main(uint i : SV_GroupIndex) {
    uint word = In[i];
    int a = word, b = (int)In[i + 8] >> 20 | 1;
    int2 pair = {a, b};
    Out[i * 8] = a % b;
    Out[i * 8 + 1] = a / b;
    Out[i * 8 + 2] = (pair % 7).y;
    Out[i * 8 + 3] = __builtin_hlsl_elementwise_firstbithigh(word >> i);
    Out[i * 8 + 4] = __builtin_hlsl_elementwise_firstbitlow(word << i);
    Out[i * 8 + 5] = __builtin_elementwise_popcount(word) + __builtin_elementwise_bitreverse(word);
    Out[i * 8 + 6] = __builtin_hlsl_elementwise_clamp(b, -500, 500) * __builtin_hlsl_elementwise_sign(a);
    Out[i * 8 + 7] = __builtin_hlsl_dot(pair >> 16, pair.yx) + __builtin_elementwise_abs(b);
}
