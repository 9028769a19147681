// atomicMax on a signed 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

constexpr long long step = 1LL << 32;

__device__ inline void probe(long long *most) {
  atomicMax(most, step * gpuprobe::thread_index() - step * 100);
}

__device__ inline bool check(const long long *most) {
  return *most == step * (gpuprobe::threads - 1) - step * 100;
}
