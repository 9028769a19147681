// atomicMax on a double.
// vendors: AMD
#include "../support/probe.h"

__device__ inline void probe(double *most) { atomicMax(most, gpuprobe::thread_index() - 100.0); }

__device__ inline bool check(const double *most) {
  return *most == (gpuprobe::threads - 1) - 100.0;
}
