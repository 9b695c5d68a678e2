// What a kernel can do that a shader cannot, and that the other files do not.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef struct {
  global int *buffer;
  local int *shared;
  int *own;
  int *any;
} Places;

__attribute__((noinline)) int sum_of(Places *places, int index) {
  return *places[index].buffer + *places[index].shared + *places[index].own + *places[index].any;
}

kernel void pointers_in_memory(global int *out, global int *a, global int *b, local int *shared) {
  int id = get_global_id(0), own[2] = {100, 200};
  shared[id] = 1000 * (id + 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  Places places[2] = {{a + 1, shared + 1, own, b}, {b + id, shared, own + 1, own}};
  out[id] = sum_of(places, id);
  places[id].any = id ? (int *)shared : (int *)a;
  out[2 + id] = (to_local(places[a[id] & 1].any) != 0) + 2 * (to_global(places[a[id] & 1].any) != 0);
}

typedef struct Node {
  global struct Node *next;
  long value;
} Node;

kernel void linked_list(global long *out, global Node *nodes, int count) {
  for (int i = 0; i < count; i++)
    nodes[i] = (Node){nodes + i / 2, 10 + i};
  long sum = 0;
  // The list does not end in null, because lavapipe reads through the last pointer too.
  for (global Node *node = nodes + count - 1; node != nodes; node = node->next)
    sum = 100 * sum + node->value;
  *out = sum;
  for (int i = 0; i < count; i++)
    nodes[i].next = 0;
}

typedef struct {
  int table[40];
} Large;

kernel void many_values(global int *out, char small, Large large, long16 lanes) {
  out[get_global_id(0)] = small + large.table[39 - get_global_id(0)] + lanes.sf;
}

kernel void volume(global float *out, read_only image3d_t image, sampler_t sampler, float4 at) {
  const sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  out[0] = read_imagef(image, sampler, at).x;
  out[1] = read_imagef(image, edge, (int4)(9, 0, 1, 0)).x;
  out[2] = get_image_depth(image);
  out[3] = get_image_channel_data_type(image) == CLK_FLOAT && get_image_channel_order(image) == CLK_RGBA;
}

kernel void fused(global float *out, global double *wide, global const float *in, global const double *wide_in) {
  size_t id = get_global_id(0);
  out[id] = fma(in[3 * id], in[3 * id + 1], in[3 * id + 2]);
  wide[id] = fma(wide_in[3 * id], wide_in[3 * id + 1], wide_in[3 * id + 2]);
}

kernel void scaled(global double *out, double x) {
  int exponent;
  out[0] = ldexp(x, -1074);
  out[1] = ldexp(x, INT_MAX);
  out[2] = frexp(out[0], &exponent);
  out[3] = exponent;
}

kernel void large_group(global int *out) {
  int id = get_local_linear_id();
  out[id] = work_group_scan_exclusive_add(id) + work_group_reduce_max(id) + work_group_broadcast(id, 7, 9);
}

kernel void block(global int *out, int x) {
  int (^add)(int) = ^(int y) { return x + y + out[1]; };
  out[0] = add(100);
}

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

kernel void publish(global ulong *slot, global int *data) { atom_xchg(slot, (ulong)data); }
