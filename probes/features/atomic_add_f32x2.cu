// atomicAdd on a float2.
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline void probe(float2 *sum) { atomicAdd(sum, make_float2(1, 2)); }

__device__ inline bool check(const float2 *sum) {
  return sum->x == gpuprobe::threads && sum->y == 2 * gpuprobe::threads;
}
