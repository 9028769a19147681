// atomicInc: counting up, and wrapping to zero after a limit.
// vendors: NVIDIA AMD
#include "../support/probe.h"

constexpr unsigned period = 1000;

__device__ inline bool probe(unsigned *count) { return atomicInc(count, period - 1) < period; }

__device__ inline bool check(const unsigned *count) { return *count == gpuprobe::threads % period; }
