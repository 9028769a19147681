// atomicOr on a 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

// Each block sets one bit, in a word for each of its threads.
__device__ inline void probe(unsigned long long *words) {
  atomicOr(words + threadIdx.x, 1ULL << blockIdx.x % 64);
}

__device__ inline bool check(const unsigned long long *words) {
  for (unsigned i = 0; i < gpuprobe::block_size; ++i)
    if (words[i] != ~0ULL)
      return false;
  return true;
}
