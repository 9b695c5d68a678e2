// Wave intrinsics, on four lanes so that they share one wave on any processor.
#include "prelude.h"

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
    uint word = In[i];
    bool is_odd = (word & 1) != 0;
    Out[i * 8] = __builtin_hlsl_wave_active_sum(word);
    Out[i * 8 + 1] = __builtin_hlsl_wave_active_max(word);
    Out[i * 8 + 2] = __builtin_hlsl_wave_active_min((int)word);
    Out[i * 8 + 3] = __builtin_hlsl_wave_read_lane_at(word, 2u);
    Out[i * 8 + 4] = __builtin_hlsl_wave_active_count_bits(is_odd);
    Out[i * 8 + 5] = __builtin_hlsl_wave_active_any_true(is_odd) + 2 * __builtin_hlsl_wave_active_all_true(is_odd);
    Out[i * 8 + 6] = __builtin_hlsl_wave_get_lane_index() + 16 * __builtin_hlsl_wave_is_first_lane();
    if (is_odd) Out[i * 8 + 7] = __builtin_hlsl_wave_active_sum(word);
}
