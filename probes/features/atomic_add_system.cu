// atomicAdd_system: an addition that is atomic for the host and other devices too.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline void probe(int *sum) { atomicAdd_system(sum, 1); }

__device__ inline bool check(const int *sum) { return *sum == gpuprobe::threads; }
