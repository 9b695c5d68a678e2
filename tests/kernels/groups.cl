#include "table.h"

#ifndef SUB_GROUP
#define SUB_GROUP 4
#endif

#define EVERY_COLLECTIVE(group)                          \
    PUT(group##_reduce_add(x));                          \
    PUT(group##_reduce_min(x));                          \
    PUT(group##_reduce_max(x));                          \
    PUT((int)group##_reduce_min((uint)x));               \
    PUT((int)group##_reduce_max((uint)x));               \
    PUT(group##_reduce_max((float)x));                   \
    PUT(group##_scan_inclusive_add(x));                  \
    PUT(group##_scan_exclusive_add(x));                  \
    PUT(group##_scan_inclusive_min(x));                  \
    PUT(group##_broadcast(x, 2));                        \
    PUT(group##_any(x & 64) != 0);                       \
    PUT(group##_all(x & 2) != 0)

kernel void work_groups(global const int *operands, global int *out) {
    int x = operands[ID];
    EVERY_COLLECTIVE(work_group);
}

__attribute__((intel_reqd_sub_group_size(SUB_GROUP)))
kernel void sub_groups(global const int *operands, global int *out) {
    int x = operands[ID];
    EVERY_COLLECTIVE(sub_group);
}

__attribute__((intel_reqd_sub_group_size(SUB_GROUP)))
kernel void sub_group_ids(global int *out) {
    PUT(get_sub_group_size());
    PUT(get_num_sub_groups());
    PUT(get_sub_group_id());
    PUT(get_sub_group_local_id());
}
