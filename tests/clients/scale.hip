// Without HIP's headers, which define the attributes.
static __attribute__((device)) float clamped(float value, float limit) { return __builtin_fminf(value, limit); }

extern "C" __attribute__((global)) void scale(float *data, const float *factors, int count) {
  static __attribute__((shared)) float tile[16];
  for (int i = 0; i < count; i++) {
    tile[i % 16] = data[i] * factors[i] + 1;
    data[i] = clamped(tile[i % 16], 100);
  }
}
