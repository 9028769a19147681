// atomicAdd on a float.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline void probe(float *sum) { atomicAdd(sum, 1.0F); }

__device__ inline bool check(const float *sum) { return *sum == gpuprobe::threads; }
