// atomicDec: counting down, and wrapping to a limit after zero.
// vendors: NVIDIA AMD
#include "../support/probe.h"

constexpr unsigned period = 1000;

__device__ inline bool probe(unsigned *count) { return atomicDec(count, period - 1) < period; }

__device__ inline bool check(const unsigned *count) {
  return *count == period - gpuprobe::threads % period;
}
