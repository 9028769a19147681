// atomicAnd on a 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

// Each block sets its own bit of a shared word, and clears it again.
__device__ inline bool probe(unsigned long long *words) {
  const unsigned long long bit = 1ULL << blockIdx.x % 64;
  atomicOr(words + threadIdx.x, bit);
  return (atomicAnd(words + threadIdx.x, ~bit) & bit) != 0;
}

__device__ inline bool check(const unsigned long long *words) {
  for (unsigned i = 0; i < gpuprobe::block_size; ++i)
    if (words[i] != 0)
      return false;
  return true;
}
