// An empty kernel.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline bool probe(int *) { return true; }
