// Adds a multiple of one vector to another, with one work-item for each element.
kernel void saxpy(global float *y, global const float *x, float a) {
  size_t i = get_global_id(0);
  y[i] = fma(a, x[i], y[i]);
}
