// atomicXor on a 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline unsigned long long pattern(unsigned index) {
  return index * 0x9E3779B97F4A7C15ULL;
}

// Each pattern but the last is applied twice, and so cancels.
__device__ inline void probe(unsigned long long *word) {
  atomicXor(word, pattern(gpuprobe::thread_index()) ^ pattern(gpuprobe::thread_index() + 1));
}

__device__ inline bool check(const unsigned long long *word) {
  return *word == pattern(gpuprobe::threads);
}
