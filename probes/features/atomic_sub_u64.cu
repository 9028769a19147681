// atomicSub on a 64-bit integer.
// vendors: AMD
#include "../support/probe.h"

__device__ inline void probe(unsigned long long *rest) { atomicSub(rest, 1ULL); }

__device__ inline bool check(const unsigned long long *rest) {
  return *rest + gpuprobe::threads == 0;
}
