// atomicMin on a signed 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

constexpr long long step = 1LL << 32;

__device__ inline void probe(long long *least) {
  atomicMin(least, step * 100 - step * gpuprobe::thread_index());
}

__device__ inline bool check(const long long *least) {
  return *least == step * 100 - step * (gpuprobe::threads - 1);
}
