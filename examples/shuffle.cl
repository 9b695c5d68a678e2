// Gives each work-item the value of the first in its sub-group. SPIR-V has this shuffle only as Intel's extension.
kernel void shuffle(global uint *values) {
  size_t i = get_global_id(0);
  values[i] = intel_sub_group_shuffle(values[i], 0u);
}
