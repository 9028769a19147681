// atomicMax on an unsigned 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

// The upper half of the threads sets the top bit.
constexpr unsigned long long step = ~0ULL / gpuprobe::threads;

__device__ inline void probe(unsigned long long *most) {
  atomicMax(most, step * gpuprobe::thread_index());
}

__device__ inline bool check(const unsigned long long *most) {
  return *most == step * (gpuprobe::threads - 1);
}
