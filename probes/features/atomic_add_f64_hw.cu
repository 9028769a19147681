// A hardware atomic add on a double in global memory.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline void probe(double *sum) {
  __builtin_amdgcn_global_atomic_fadd_f64(gpuprobe::in_global(sum), 1.0);
}

__device__ inline bool check(const double *sum) { return *sum == gpuprobe::threads; }
