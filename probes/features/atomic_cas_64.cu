// atomicCAS on a 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/slots.h"

constexpr unsigned long long step = 0x100000001;

__device__ inline void probe(unsigned long long *sums) {
  unsigned long long seen = 0, expected;
  do {
    expected = seen;
    seen = atomicCAS(gpuprobe::my_slot(sums), expected, expected + step);
  } while (seen != expected);
}

__device__ inline bool check(const unsigned long long *sums) {
  return gpuprobe::every_slot(
      sums, [](unsigned long long sum) { return sum == step * gpuprobe::threads_per_slot; });
}
