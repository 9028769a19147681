// atomicAdd on a double.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline void probe(double *sum) { atomicAdd(sum, 1.0); }

__device__ inline bool check(const double *sum) { return *sum == gpuprobe::threads; }
