// atomicAdd on a 32-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline void probe(unsigned *sum) { atomicAdd(sum, 3U); }

__device__ inline bool check(const unsigned *sum) { return *sum == 3 * gpuprobe::threads; }
