// atomicAdd on a 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

constexpr unsigned long long step = 0xFFFFFFFF;

__device__ inline void probe(unsigned long long *sum) { atomicAdd(sum, step); }

__device__ inline bool check(const unsigned long long *sum) {
  return *sum == step * gpuprobe::threads;
}
