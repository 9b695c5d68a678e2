// A histogram for an FPGA. The bins live in banked block RAM, and the samples come through a cached load-store unit.
#define FPGA(settings) __attribute__((annotate(settings)))

#ifndef BANKS
#define BANKS "{numbanks:4}"
#endif

typedef struct {
  uchar value FPGA("{params:3}{cache-size:1024}");
} Sample;

kernel void histogram(global const Sample *samples, uint count, global uint *result) {
  uint bins[16] FPGA("{memory:BLOCK_RAM}" BANKS "{pump:2}");
  for (int bin = 0; bin < 16; bin++)
    bins[bin] = 0;
  for (uint i = 0; i < count; i++)
    bins[samples[i].value / 16]++;
  for (int bin = 0; bin < 16; bin++)
    result[bin] = bins[bin];
}
