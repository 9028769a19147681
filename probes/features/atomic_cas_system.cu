// atomicCAS_system: a compare-and-swap that is atomic for the whole system.
// vendors: NVIDIA AMD
#include "../support/slots.h"

__device__ inline void probe(int *counts) {
  int seen = 0, expected;
  do {
    expected = seen;
    seen = atomicCAS_system(gpuprobe::my_slot(counts), expected, expected + 1);
  } while (seen != expected);
}

__device__ inline bool check(const int *counts) {
  return gpuprobe::every_slot(counts,
                              [](int count) { return count == gpuprobe::threads_per_slot; });
}
