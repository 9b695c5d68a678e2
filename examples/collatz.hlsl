// Replaces each number with the count of Collatz steps that take it to 1.
typedef unsigned int uint; // Debian's clang has no hlsl.h, which would define this.

[[vk::binding(0, 0)]] RWStructuredBuffer<uint> numbers;

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  uint steps = 0;
  for (uint n = numbers[id]; n > 1; steps++)
    n = n % 2 == 0 ? n / 2 : 3 * n + 1;
  numbers[id] = steps;
}
