// atomicSub on a 32-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline void probe(unsigned *rest) { atomicSub(rest, 1U); }

__device__ inline bool check(const unsigned *rest) { return *rest + gpuprobe::threads == 0; }
