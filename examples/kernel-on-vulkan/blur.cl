// Blurs each row of a picture with a Gaussian of five taps, and then applies a gamma.

constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void blur(read_only image2d_t picture, global float4 *out, local float4 *row, float sigma, float gamma) {
  int x = get_global_id(0), y = get_global_id(1), own = get_local_id(0), width = get_local_size(0);
  for (int i = own; i < width + 4; i += width)
    row[i] = read_imagef(picture, edge, (int2)(x - own + i - 2, y));
  barrier(CLK_LOCAL_MEM_FENCE);

  float4 sum = 0;
  float total = 0;
  for (int tap = -2; tap <= 2; tap++) {
    float weight = exp(-tap * tap / (2 * sigma * sigma));
    sum += weight * row[own + 2 + tap];
    total += weight;
  }
  out[y * get_global_size(0) + x] = pow(sum / total, gamma);
}
