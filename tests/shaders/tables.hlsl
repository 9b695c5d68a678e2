// Local and static arrays with initialisers, and specialisation constants.
#include "prelude.h"

[[vk::constant_id(1)]] const uint Scale = 3;
[[vk::constant_id(2)]] const bool Inverts = true;
[[vk::constant_id(3)]] const float Half = 0.5f;

static const uint Grid[2][3] = {{10, 20, 30}, {40, 50, 60}};

void tally(inout uint counts[4], uint word) { counts[word >> 30]++; }

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
    uint primes[5] = {2, 3, 5, 7, 11};
    uint counts[4] = {0, 0, 0, 0};
    primes[i] *= Scale;
    for (uint n = 0; n < 16; n++) tally(counts, In[n]);
    Out[i * 3] = primes[In[i] % 5] + primes[i];
    Out[i * 3 + 1] = Inverts ? ~counts[i] : counts[i];
    Out[i * 3 + 2] = Grid[i & 1][In[i] % 3] * Half;
}
