// atomicMin on a float.
// vendors: AMD
#include "../support/probe.h"

__device__ inline void probe(float *least) { atomicMin(least, 100.0F - gpuprobe::thread_index()); }

__device__ inline bool check(const float *least) {
  return *least == 100.0F - (gpuprobe::threads - 1);
}
