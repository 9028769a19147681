// atomicAdd on a float4.
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline void probe(float4 *sum) { atomicAdd(sum, make_float4(1, 2, 3, 4)); }

__device__ inline bool check(const float4 *sum) {
  const float n = gpuprobe::threads;
  return sum->x == n && sum->y == 2 * n && sum->z == 3 * n && sum->w == 4 * n;
}
